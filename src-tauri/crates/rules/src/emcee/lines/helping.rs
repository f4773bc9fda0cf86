//! When a lifeline is used. Nothing here may speak of what it has said.

use super::Lines;

pub const THE_LAST: Lines = &[
    "Y con ese se va el último comodín. Fue bonito.",
    "Despensa vacía, {name}. Que aproveche.",
    "Último comodín. Desde ahora, a pulso.",
    "Ya no queda ninguno. Sin peso se sube mejor.",
];

pub const SO_SOON: Lines = &[
    "¿Ya? Ni me había sentado.",
    "Un comodín para desayunar. Me gusta tu estilo.",
    "Mejor gastarlo pronto que llevárselo puesto.",
];

pub const FIFTY: Lines = &[
    "Ordenador, haz limpieza.",
    "Quedan dos. Y una de ellas miente.",
    "Menos opciones, las mismas dudas. Suele pasar.",
    "Cara o cruz, pero con estudios.",
    "Pasamos la escoba. ¿Mejor así?",
    "Si dudabas entre estas dos, lo siento mucho.",
];

pub const TIME: Lines = &[
    "Un minuto más. El reloj ha protestado.",
    "Tiempo comprado. Que no se enfríe.",
    "Sesenta segundos de lujo.",
    "El tiempo es oro, y aquí se nota.",
];

pub const FRIEND: Lines = &[
    "Para esto sirven las amistades. Y para las mudanzas.",
    "Un consejo es un consejo. El botón lo pulsas tú.",
    "Ya lo has oído. ¿Cuánto te fías?",
    "Hay amistades que se ponen a prueba en una llamada.",
    "Si sale bien, le debes una cena.",
    "Qué bonito es repartir la culpa.",
];

pub const AUDIENCE: Lines = &[
    "El público ha hablado. Él no se juega nada, claro.",
    "Muchas cabezas piensan más. No siempre mejor.",
    "Ahí tienes las barras. Se admiten, no se garantizan.",
    "Democracia en directo, {name}. Pero decides tú.",
    "Nuestro público es sabio. Y entró gratis.",
    "Votos contados. Las reclamaciones, a la salida.",
];

pub const SWAP: Lines = &[
    "Esa pregunta nunca existió. Aquí va otra.",
    "Cambio hecho. No se admiten más devoluciones.",
    "A mí tampoco me caía bien la anterior.",
    "Pregunta nueva, vida nueva.",
    "Marchando otra, del mismo barril.",
];
