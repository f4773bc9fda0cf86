//! Names that the room gives out, which nobody would mind being called.

use rand::seq::SliceRandom;
use rules::PlayerName;

const ANIMALS: &str = "Águila Alpaca Ardilla Bisonte Búho Canguro Castor Cebra Colibrí Cóndor \
    Delfín Erizo Gacela Halcón Jaguar Jirafa Koala Lémur Lince Nutria Panda Pantera Pingüino Puma \
    Tigre Tucán";

/// Each suits either gender.
const QUALITIES: &str = "Ágil Alegre Amable Audaz Azul Brillante Cordial Elegante Estelar Feliz \
    Genial Jovial Leal Libre Noble Polar Sagaz Tenaz Valiente Veloz";

pub(crate) fn give_name(is_free: impl Fn(&str) -> bool) -> Option<PlayerName> {
    let qualities = || QUALITIES.split(' ');
    let mut pairs: Vec<_> = (ANIMALS.split(' '))
        .flat_map(|animal| qualities().map(move |quality| [animal, quality]))
        .collect();
    pairs.shuffle(&mut rand::rng());
    let mut names = pairs.into_iter().map(|pair| pair.join(" "));
    PlayerName::new(&names.find(|name| is_free(name))?).ok()
}
