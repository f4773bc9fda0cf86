//! What the host is told when the room cannot open, or cannot do as asked.

use std::io::{self, ErrorKind};
use std::net::SocketAddr;

use rules::NameFault;

use crate::limits::GUESTS;

#[derive(Debug, thiserror::Error)]
pub enum RoomError {
    #[error(
        "Este ordenador no está conectado a ninguna red. Conéctalo a la misma wifi que los \
         móviles, o a un punto de acceso, y vuelve a abrir la sala. No hace falta internet."
    )]
    NoNetwork,
    #[error(
        "Otro programa está usando el puerto {0}. Ciérralo y vuelve a abrir la sala, o elige otro \
         puerto con MILLONARIO_ROOM_ADDRESS."
    )]
    PortInUse(u16),
    #[error("Este ordenador no tiene la dirección {0}. Comprueba a qué red está conectado.")]
    ForeignAddress(String),
    #[error("El sistema no deja abrir la sala en {address}: {cause}.")]
    CannotListen {
        address: SocketAddr,
        cause: io::Error,
    },
    #[error(transparent)]
    Name(#[from] NameFault),
    #[error("Ese jugador ya no está en la sala.")]
    NoSuchGuest,
    #[error("Ya nadie pide ese sitio.")]
    NoClaim,
    #[error("La sala está llena: caben {GUESTS} jugadores.")]
    Full,
}

impl RoomError {
    pub(crate) fn listening(address: SocketAddr, cause: io::Error) -> RoomError {
        match cause.kind() {
            ErrorKind::AddrInUse => RoomError::PortInUse(address.port()),
            ErrorKind::AddrNotAvailable => RoomError::ForeignAddress(address.ip().to_string()),
            _ => RoomError::CannotListen { address, cause },
        }
    }
}
