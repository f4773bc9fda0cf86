use rules::*;

use crate::table::Table;

#[test]
fn an_amount_is_written_out_as_on_a_real_cheque() {
    for (amount, unit, words) in [
        (1, "€", "un euro"),
        (100, "$", "cien dólares"),
        (750, "€", "setecientos cincuenta euros"),
        (1000, "puntos", "mil puntos"),
        (1500, "€", "mil quinientos euros"),
        (21_000, "€", "veintiún mil euros"),
        (62_500, "$", "sesenta y dos mil quinientos dólares"),
        (101_016, "€", "ciento un mil dieciséis euros"),
        (1_000_000, "€", "un millón de euros"),
        (1_000_100, "€", "un millón cien euros"),
        (31_000_000, "$", "treinta y un millones de dólares"),
        (2_000_000_000, "€", "dos mil millones de euros"),
        (1, "estrellas", "uno"),
        (21, "estrellas", "veintiuno"),
        (41, "estrellas", "cuarenta y uno"),
        (911, "estrellas", "novecientos once"),
    ] {
        assert_eq!(
            Cheque::new("Ana", amount, unit, "").unwrap().in_words,
            words
        );
    }
}

#[test]
fn a_prize_gets_a_cheque_and_points_only_for_a_whole_game() {
    let paid = |table: &mut Table| Some(table.view().outcome?.cheque?.amount);
    assert_eq!(paid(Table::of(Mode::Tele).climb(15)), Some(1_000_000));
    assert_eq!(paid(Table::of(Mode::Tele).climb(7).miss()), Some(1500));
    assert_eq!(
        paid(Table::of(Mode::Tele).climb(7).act(Action::WalkAway)),
        Some(5000)
    );
    assert_eq!(paid(Table::of(Mode::Tele).climb(4).miss()), None);
    assert_eq!(paid(Table::of(Mode::Contrarreloj).climb(9).miss()), None);
    assert_eq!(paid(Table::of(Mode::Contrarreloj).climb(10)), Some(1000));
}
