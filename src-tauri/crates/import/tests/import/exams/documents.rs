//! An exam as plain text, Markdown, HTML, Word and ODT.

use html_escape::encode_text;

use super::exam::{Exam, Look, Paragraph};
use crate::office;

pub fn text(exam: &Exam) -> Vec<u8> {
    let line = |line: &Paragraph| format!("{}{}\n", line.typed_label(), line.text);
    exam.limited_to(&[])
        .paragraphs()
        .iter()
        .map(line)
        .collect::<String>()
        .into_bytes()
}

pub fn markdown(exam: &Exam) -> Vec<u8> {
    let line = |line: &Paragraph| {
        let text = match line.look {
            Some(Look::Bold) => format!("**{}**", line.text),
            Some(Look::Underlined) => format!("<u>{}</u>", line.text),
            Some(Look::Highlighted) => format!("<mark>{}</mark>", line.text),
            _ => line.text.clone(),
        };
        let opening = match &line.label {
            Some((0, _)) if exam.layout.is_automatic => "### ",
            Some((1, _)) if exam.layout.is_automatic => "- ",
            _ if text.starts_with('[') => "- ",
            _ => "",
        };
        format!("{opening}{}{text}\n", line.typed_label())
    };
    let lines = exam
        .limited_to(&[Look::Bold, Look::Underlined, Look::Highlighted])
        .paragraphs();
    format!(
        "## Repaso\n\n{}",
        lines.iter().map(line).collect::<String>()
    )
    .into_bytes()
}

pub fn html(exam: &Exam) -> Vec<u8> {
    let (mut page, mut counts) = (String::from("<html><body>"), [0, 0]);
    for line in exam.paragraphs() {
        let style = match line.look {
            Some(Look::Bold) => "font-weight:700",
            Some(Look::Underlined) => "text-decoration:underline",
            Some(Look::Red) => "color:rgb(255, 0, 0)",
            Some(Look::Highlighted) => "background-color:#ffff00",
            _ => "color:#000000;background-color:transparent",
        };
        let text = format!("<span style='{style}'>{}</span>", encode_text(&line.text));
        page += &match line.label {
            // As Google Docs writes them: a list for each stretch, which says where it starts.
            Some((level, _)) if exam.layout.is_automatic => {
                counts = if level == 0 {
                    [counts[0] + 1, 0]
                } else {
                    [counts[0], counts[1] + 1]
                };
                let (start, kind) = (counts[level], ["decimal", "lower-alpha"][level]);
                format!(
                    "<ol start={start}><li style='list-style-type:{kind}'><p>{text}</p></li></ol>"
                )
            }
            _ if line.text.is_empty() => "<br>".to_owned(),
            _ => format!("<p>{}{text}</p>", line.typed_label()),
        };
    }
    (page + "</body></html>").into_bytes()
}

pub fn docx(exam: &Exam) -> Vec<u8> {
    let paragraph = |line: &Paragraph| {
        let look = match line.look {
            Some(Look::Bold) => "<w:b/>",
            Some(Look::Underlined) => r#"<w:u w:val="single"/>"#,
            Some(Look::Red) => r#"<w:color w:val="FF0000"/>"#,
            Some(Look::Highlighted) => r#"<w:highlight w:val="yellow"/>"#,
            _ => "",
        };
        let opening = match line.label {
            Some((level, _)) if exam.layout.is_automatic => office::list_item(level),
            _ => office::run("", &line.typed_label()),
        };
        format!("<w:p>{opening}{}</w:p>", office::run(look, &line.text))
    };
    office::docx(&exam.paragraphs().iter().map(paragraph).collect::<String>())
}

pub fn odt(exam: &Exam) -> Vec<u8> {
    let paragraph = |line: &Paragraph| {
        let look = line.look.unwrap_or(Look::Plain);
        let text = format!(
            r#"<text:span text:style-name="{look:?}">{}</text:span>"#,
            encode_text(&line.text)
        );
        let item = |list: &str, inside: String| {
            format!(
                r#"<text:list {list} text:continue-numbering="true"><text:list-item>{inside}</text:list-item></text:list>"#
            )
        };
        match line.label {
            Some((level, _)) if exam.layout.is_automatic => {
                let own = format!("<text:p>{text}</text:p>");
                item(
                    r#"text:style-name="Exam""#,
                    if level == 0 { own } else { item("", own) },
                )
            }
            _ => format!("<text:p>{}{text}</text:p>", line.typed_label()),
        }
    };
    office::odt(&exam.paragraphs().iter().map(paragraph).collect::<String>())
}
