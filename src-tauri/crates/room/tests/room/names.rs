//! The list of rude names.

use room::is_rude;

#[test]
fn plain_cases_are_rude_however_they_are_typed() {
    let names = "puta, PUTA, Putas, puuuta, p u t a, p.u.t.a, put4, puta69, PuTa, ElPutoAmo, \
        Coño, con\u{303}o, Cabrón, cabrones, Hijo de puta, hijoputa99, Gilipollas, g1l1p0llas, \
        Comemierda, Maricón, La Verga, Pendejo, Hitler, Culo, Ana tonta";
    for name in names.split(", ") {
        assert!(is_rude(name), "{name}");
    }
}

#[test]
fn real_names_and_innocent_words_pass() {
    let names = "Concha, Vergara, Mari Concha, Mariconchi, Penélope, Pola, Zora, Pera, Cono, \
        Diputada, Computadora, Cálculo, Músculo, Cacao, Pollo, Nazira, Ignazio, Pedro, \
        Maricarmen, Mónica Galindo, Antón, Mongolia, Penedés, 4º B, 李, 🙂, Equipo 7, Ana L.";
    for name in names.split(", ") {
        assert!(!is_rude(name), "{name}");
    }
}
