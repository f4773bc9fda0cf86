//! A match's report, the list of matches, and what answers say of a question.

use records::{MissedBy, QuestionResults, RecordsError, Report, RivalOption};
use rules::{Letter, Question};
use serde_json::{Value, json};

use crate::class::{GAME, class_with, figures, list};

fn report_after(changes: &str) -> Report {
    class_with(changes).0.report(GAME).expect("a report")
}

fn assert_counts(counts: impl serde::Serialize, expected: &Value) {
    for (name, figure) in json!(counts).as_object().expect("counts") {
        assert_eq!(figure, &expected[name], "{name} of {expected}");
    }
}

#[test]
fn each_pupil_has_the_figures_that_were_worked_out() {
    let (report, figures) = (report_after(""), figures());
    assert_eq!((report.pupils.len(), report.columns), (28, 10));
    for (pupil, expected) in report.pupils.iter().zip(list(&figures["pupils"])) {
        assert_eq!(
            json!([pupil.name, pupil.score, pupil.place]),
            json!([expected["name"], expected["score"], expected["place"]])
        );
        assert_counts(pupil.counts, expected);
        let outcomes: Vec<_> = pupil.cells.iter().map(|cell| cell.outcome).collect();
        let cells: Vec<_> = expected["cells"].as_str().unwrap().split(' ').collect();
        assert_eq!(json!(outcomes), json!(cells), "{}", pupil.name);
    }
}

#[test]
fn the_most_missed_question_comes_first_and_the_annulled_one_last() {
    let (report, figures) = (report_after(""), figures());
    let mut ranked = (report.summary.hardest_first.iter()).map(|&index| &report.questions[index]);
    for (expected, one) in list(&figures["questions"]).iter().zip(&mut ranked) {
        let options = one.question.without_markup(|tree| tree.plain()).options;
        let votes: Value = options.iter().cloned().zip(one.votes.clone()).collect();
        let tempting: Vec<_> = one.tempting.iter().map(|&at| &options[at]).collect();
        assert_counts(one.counts, expected);
        assert_eq!(
            json!([one.number, votes, tempting, one.seconds]),
            json!(["number", "votes", "tempting", "seconds"].map(|name| &expected[name]))
        );
    }
    let last = ranked.map(|one| json!([one.number, one.voided, one.counts.percent, one.votes]));
    assert_eq!(
        last.collect::<Value>(),
        json!([[6, "annulled", null, [0, 0, 0, 0]]])
    );
}

#[test]
fn the_group_has_the_figures_that_were_worked_out() {
    let (summary, figures) = (report_after("").summary, figures());
    assert_counts(summary.counts, &figures["total"]);
    let topics = summary
        .topics
        .iter()
        .map(|(name, counts)| json!([name, counts.percent]));
    let topics: Vec<_> = topics.collect();
    assert_eq!(
        json!([summary.mean_mark, summary.bands, topics]),
        json!([figures["mean_mark"], figures["bands"], figures["topics"]])
    );
}

#[test]
fn a_question_that_exactly_half_missed_was_not_missed_by_most() {
    let ids = |report: &Report, by| -> Vec<String> {
        report
            .missed(by)
            .map(|one| one.question.id.clone())
            .collect()
    };
    let report = report_after("");
    assert_eq!(ids(&report, MissedBy::Most), ["q3", "q4", "q8"]);
    assert_eq!(json!(report.missed(MissedBy::Any).count()), 8);
    let halves = "UPDATE answers SET verdict = iif(seat % 2, 'right', 'wrong') WHERE turn = 8";
    assert_eq!(ids(&report_after(halves), MissedBy::Most), ["q3", "q4"]);
}

#[test]
fn wrong_options_that_tie_are_both_the_most_tempting() {
    let tie = "UPDATE answers SET chosen = iif(seat % 2, 'El bazo', 'El riñón') WHERE turn = 8";
    let asked = &report_after(tie).questions[7];
    let tempting = asked.tempting.iter().map(|&at| &asked.question.options[at]);
    assert_eq!(tempting.collect::<Vec<_>>(), ["El riñón", "El bazo"]);
}

#[test]
fn a_match_that_ended_before_any_answer_has_no_marks_and_still_exports() {
    let report = report_after("DELETE FROM answers");
    assert_eq!(
        (report.questions.len(), report.summary.mean_mark),
        (0, None)
    );
    assert!(report.pupils.iter().all(|one| one.counts.mark.is_none()));
    assert!(report.workbook().unwrap().starts_with(b"PK"));
}

#[test]
fn numbered_teams_are_listed_by_their_number() {
    let report = report_after("UPDATE match_seats SET player = 'Equipo ' || (28 - seat)");
    let names = report.pupils.into_iter().map(|pupil| pupil.name);
    assert!(names.eq((1..=28).map(|number| format!("Equipo {number}"))));
}

#[test]
fn matches_are_listed_newest_first_and_found_by_a_name_or_a_pack() {
    let (records, _folder) = class_with(
        "INSERT INTO matches (game, format, company, unit, pack_names, finished_at)
         VALUES ('sofá', 'turnos', '[]', '€', 'Geografía', 0)",
    );
    let games = |search, skip| {
        let page = records.past_matches(search, skip, 5).unwrap();
        json!([
            page.total,
            page.rows.into_iter().map(|one| one.game).collect::<Value>()
        ])
    };
    assert_eq!(games("", 0), json!([2, ["sofá", GAME]]));
    assert_eq!(games("", 1), json!([2, [GAME]]));
    assert_eq!(games(" ALVA", 0), json!([1, [GAME]]));
    assert_eq!(games("geografia", 0), json!([1, ["sofá"]]));
    assert_eq!(games("%", 0), json!([0, []]));
    assert!(matches!(
        records.report("otra"),
        Err(RecordsError::NoSuchMatch)
    ));
}

#[test]
fn a_question_has_results_from_its_twentieth_answer_in_whatever_order_its_options_are() {
    let seasons = Question {
        text: "¿Por qué hay estaciones del año?".into(),
        options: [
            "Por las fases de la Luna",
            "Porque cambia la distancia al Sol",
            "Por las manchas solares",
            "Por la inclinación del eje de la Tierra",
        ]
        .map(String::from)
        .into(),
        answer: Letter::D,
        ..Question::default()
    };
    let rekeyed = Question {
        answer: Letter::B,
        ..seasons.clone()
    };
    let results = |seats: u8| {
        let (records, _folder) = class_with(&format!("DELETE FROM answers WHERE seat >= {seats}"));
        records
            .question_results(&[rekeyed.clone(), seasons.clone()])
            .unwrap()
    };
    let rival = Some(RivalOption {
        option: 1,
        percent: 63,
    });
    let expected = QuestionResults {
        answers: 27,
        percent: 19,
        level: 9,
        rival,
    };
    // The 29th seat was removed.
    assert_eq!(results(29), [(1, expected)]);
    assert_eq!((results(20).len(), results(19).len()), (1, 0));
}

#[test]
fn a_level_spans_ten_points_and_a_tie_does_not_doubt_the_key() {
    let (records, _folder) = class_with("");
    let asked = records.report(GAME).unwrap().questions;
    let questions: Vec<_> = asked.into_iter().map(|one| one.question).collect();
    let results = records.question_results(&questions).unwrap();
    let brief = |number: usize| {
        let (_, found) = results.iter().find(|(index, _)| index + 1 == number)?;
        Some((found.percent, found.level, found.rival.is_some()))
    };
    assert_eq!(brief(2), Some((100, 1, false)));
    assert_eq!(brief(9), Some((85, 2, false)));
    // Twelve chose the right option, twelve a wrong one, and two another.
    assert_eq!(brief(4), Some((46, 6, false)));
    assert_eq!(brief(6), None, "it was annulled");
}
