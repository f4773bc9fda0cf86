//! What Moodle XML and GIFT hold besides plain words.

use crate::support::{assert_outlines, read};

/// The same question in both.
fn in_both(format: &str, text: &str) -> [String; 2] {
    let escaped = "\\:{}=~#".chars().fold(text.to_owned(), |text, sign| {
        text.replace(sign, &format!("\\{sign}"))
    });
    [
        format!("[{format}]{}{{=Sí ~No}}", escaped.replace('\n', "\\n")),
        format!(
            r#"<quiz><question type="multichoice"><questiontext format="{format}"><text><![CDATA[{text}]]></text></questiontext>
            <answer fraction="100"><text>Sí</text></answer><answer fraction="0"><text>No</text></answer></question></quiz>"#
        ),
    ]
}

#[test]
fn what_carries_meaning_is_kept_as_markup() {
    let cases = [
        (
            "html",
            "<p>¿Es 2<x<5, o a<b y b>c?</p>",
            "¿Es 2<x<5, o a<b y b>c?",
        ),
        (
            "html",
            "<p>¿Es <b>así</b>?</p><p>Di.</p>",
            "¿Es **así**?\nDi.",
        ),
        ("html", "<p><b>¿Es así?</b></p>", "¿Es así?"),
        (
            "html",
            "¿Es \\(x^2\\) o $$\\sqrt{x}$$?",
            "¿Es $x^2$ o $\\sqrt{x}$?",
        ),
        (
            "html",
            "¿Es <math><msqrt><mn>9</mn></msqrt></math>?",
            "¿Es $\\sqrt{9}$?",
        ),
        ("html", "¿Son $5 y $3?", "¿Son $5 y $3?"),
        (
            "html",
            "¿Da 1?<pre>if a:\n  b</pre>",
            "¿Da 1?\n```\nif a:\n  b\n```",
        ),
        (
            "html",
            "<span lang='en' class='multilang'>Is it?</span><span lang='es_mx' class='multilang'>¿Es?</span>",
            "¿Es?",
        ),
        (
            "html",
            "{mlang en}Is it{mlang}{mlang es}¿Es{mlang} 3?",
            "¿Es 3?",
        ),
        ("markdown", "¿Es `2**3` *par*?", "¿Es `2**3` *par*?"),
        ("moodle", "¿Es <p> un párrafo?", "¿Es <p> un párrafo?"),
    ];
    let files = cases.iter().flat_map(|(format, text, wanted)| {
        in_both(format, text).map(|file| (file, format!("{wanted} ⟨=Sí|No⟩")))
    });
    assert_outlines(&files.collect::<Vec<_>>());
}

#[test]
fn the_right_options_feedback_explains_unless_it_only_cheers() {
    assert_outlines(&[
        (
            "¿Cielo?{~Rojo#Solo al caer el día. =Azul#Es por el aire.}",
            "¿Cielo? ⟨Rojo|=Azul⟩ Es por el aire.",
        ),
        ("¿Cielo?{~Rojo =Azul#¡Muy bien!}", "¿Cielo? ⟨Rojo|=Azul⟩"),
        (
            r#"<quiz><question><questiontext><text>¿Cielo?</text></questiontext>
            <answer fraction="100"><text>Azul</text><feedback><text>Es por el aire.</text></feedback></answer>
            <answer fraction="0"><text>Rojo</text><feedback><text>Solo al caer el día.</text></feedback></answer></question></quiz>"#,
            "¿Cielo? ⟨=Azul|Rojo⟩ Es por el aire.",
        ),
    ]);
}

#[test]
fn a_question_that_moodle_does_not_shuffle_keeps_its_order_and_its_tags() {
    let answers = [100, 0, 0, 0]
        .iter()
        .enumerate()
        .map(|(at, credit)| format!(r#"<answer fraction="{credit}"><text>{at}</text></answer>"#));
    let answers: String = answers.collect();
    for (shuffles, keeps_order) in [("false", true), ("0", true), ("true", false)] {
        let file = format!(
            "<quiz><question type='category'><category><text>$course$/top/Ríos</text></category></question>\
             <question><questiontext><text>¿Cuál?</text></questiontext><shuffleanswers>{shuffles}</shuffleanswers>\
             {answers}<tags><tag><text>nivel-7</text></tag></tags></question></quiz>"
        );
        let question = &read(file).questions[0];
        assert_eq!(
            (
                question.keep_order,
                question.level,
                question.category.as_deref()
            ),
            (keeps_order, Some(7), Some("Ríos"))
        );
    }
}
