//! A random exam, and the ways in which a teacher may lay it out.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select, subsequence};

/// Each "@" becomes a word that no other question has.
const TEXTS: &[&str] = &[
    "¿Cuál es la capital de @?",
    "El río que cruza @ es:",
    "En 1492 se fundó @. ¿Quién lo hizo?",
    "Señala lo que NO hay en @.",
    "A. Machado vivió en @. ¿Con quién?",
    "Si pagas $5 en @ y luego $3, ¿cuánto gastas?",
    "¿Qué enteros cumplen 2<x<5 en @?",
    "3.000 personas viven en @, que es",
    "Completa: @ limita con ______.",
];
const OPTIONS: &[&str] = &[
    "Lima",
    "La Paz",
    "1492",
    "3",
    "2",
    "3,14",
    "-7",
    "Na+",
    "C++",
    "2*3",
    "Carlos V",
    "Vitamina C",
    "J. K. Rowling",
    "El voltio (V)",
    "x < 5",
    "R&D",
    "50 %",
    "$8",
    "un río muy largo",
    "Porque llueve, y mucho.",
    "Sol: una estrella",
];

#[derive(Clone, Debug)]
pub struct Question {
    pub text: String,
    pub options: Vec<&'static str>,
    pub right: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    Plain,
    Bold,
    Underlined,
    Red,
    Highlighted,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marking {
    Styled(Look),
    StarBefore,
    WordAfter,
    Boxes,
    /// A line under the options, in which "@" is the letter and "#" the text.
    Key(&'static str),
    /// At the end, where "#" is the number and "@" the letter.
    Sheet(&'static str),
}

pub const LOOKS: [Look; 4] = [Look::Bold, Look::Underlined, Look::Red, Look::Highlighted];
pub const TYPED_MARKINGS: [Marking; 9] = [
    Marking::StarBefore,
    Marking::WordAfter,
    Marking::Boxes,
    Marking::Key("Respuesta: @"),
    Marking::Key("Solución: @) #"),
    Marking::Key("La respuesta correcta es la @."),
    Marking::Sheet("#-@, "),
    Marking::Sheet("#. @\n"),
    Marking::Sheet("Pregunta #: @\n"),
];

#[derive(Clone, Debug)]
pub struct Layout {
    pub marking: Marking,
    /// "#" is the number.
    pub numbering: &'static str,
    /// "a" or "A" is the letter.
    pub lettering: &'static str,
    /// The program numbers the lists, where it can.
    pub is_automatic: bool,
    pub has_blank_lines: bool,
    pub has_title: bool,
    pub question_look: Look,
}

#[derive(Clone, Debug)]
pub struct Exam {
    pub questions: Vec<Question>,
    pub layout: Layout,
    /// The lines of a question that is unlike the rest, and how many come before it.
    pub odd: Option<(&'static str, usize)>,
}

/// Each has the word "rara".
pub const ODD_QUESTIONS: &[&str] = &[
    "Explica esta cosa rara.",
    "¿Qué es una cosa rara?\n______________",
    "Une cada cosa rara:\n1) Perú\n2) Chile\na) Santiago\nb) Lima",
    "Ordena esta lista rara:\n- uno\n- dos\n- tres",
    "¿Cuál es rara?\na) Solo esta",
    "¿Cuál es rara?\na) Una\nb) Otra\nb) Repetida\nd) Última",
    "¿Cuál es rara?\n1) Una\n2) Otra\n3) Más\nRespuesta: 3",
    "¿Cuál es rara?\n*a) Una\n*b) Otra\nc) Más",
    "La Luna es rara. (V)",
    "¿Qué imprime esta rara?\nfor (i = 0; i < 3; i++) {\n    f(a, b; c);\n}",
    "¿Cuál es rara? Respuesta: ninguna",
    "¿Cuál es rara?\na) 1\nb) 2\nc) 3\nd) 4\ne) 5\nf) 6\ng) 7\nRespuesta: z",
];

fn question() -> impl Strategy<Value = Question> {
    let options = subsequence(OPTIONS, 2..=4).prop_shuffle();
    (select(TEXTS), options, any::<Index>()).prop_map(|(text, options, right)| Question {
        text: text.to_owned(),
        right: right.index(options.len()),
        options,
    })
}

pub fn exam() -> impl Strategy<Value = Exam> {
    let markings = [&TYPED_MARKINGS[..], &LOOKS.map(Marking::Styled)].concat();
    let labels = (
        select(&["#.", "#)", "#.-", "Pregunta #:"][..]),
        select(&["a)", "A)", "a.", "A.", "(a)", "a.-"][..]),
    );
    let layout = (select(markings), labels, any::<[bool; 4]>());
    let odd = proptest::option::of((select(ODD_QUESTIONS), any::<Index>()));
    (vec(question(), 3..8), layout, odd).prop_map(|(mut questions, layout, odd)| {
        for (question, letter) in questions.iter_mut().zip('m'..) {
            question.text = question.text.replace('@', &format!("Villa{letter}ar"));
        }
        let (marking, (numbering, lettering), [is_automatic, has_blank_lines, has_title, is_bold]) =
            layout;
        let question_look = if is_bold { Look::Bold } else { Look::Plain };
        Exam {
            odd: odd.map(|(lines, at)| (lines, at.index(questions.len() + 1))),
            questions,
            layout: Layout {
                marking,
                numbering,
                lettering,
                is_automatic,
                has_blank_lines,
                has_title,
                question_look,
            },
        }
    })
}

/// One line of the exam on paper.
#[derive(Default)]
pub struct Paragraph {
    /// 0 for a question's number and 1 for an option's letter, with the label as it is typed.
    pub label: Option<(usize, String)>,
    pub text: String,
    pub look: Option<Look>,
}

impl Paragraph {
    fn plain(text: &str) -> Paragraph {
        Paragraph {
            text: text.to_owned(),
            ..Paragraph::default()
        }
    }

    pub fn typed_label(&self) -> String {
        self.label
            .as_ref()
            .map_or(String::new(), |(_, label)| format!("{label} "))
    }
}

pub fn letter(position: usize) -> char {
    ('a'..).nth(position).unwrap()
}

impl Exam {
    /// For a format that cannot show some styles, and so marks the answer in another way.
    pub fn limited_to(&self, looks: &[Look]) -> Exam {
        let mut exam = self.clone();
        if matches!(exam.layout.marking, Marking::Styled(look) if !looks.contains(&look)) {
            exam.layout.marking = Marking::Key("R: @");
        }
        exam
    }

    pub fn paragraphs(&self) -> Vec<Paragraph> {
        let layout = &self.layout;
        let mut lines = Vec::new();
        if layout.has_title {
            let title = [
                "Examen de repaso",
                "Nombre: __________  Fecha: ______",
                "Marca la respuesta correcta.",
                "",
            ];
            lines.extend(title.map(Paragraph::plain));
        }
        let (mut sheet, mut number) = (String::new(), 0);
        let mut ask = |text: &str| {
            number += 1;
            let label = Some((0, layout.numbering.replace('#', &number.to_string())));
            (
                number,
                Paragraph {
                    label,
                    text: text.to_owned(),
                    look: Some(layout.question_look),
                },
            )
        };
        for at in 0..=self.questions.len() {
            if let Some((odd, _)) = self.odd.filter(|&(_, before)| before == at) {
                let mut odd = odd.lines();
                lines.push(ask(odd.next().unwrap()).1);
                lines.extend(odd.map(Paragraph::plain));
                lines.extend(layout.has_blank_lines.then(Paragraph::default));
            }
            let Some(question) = self.questions.get(at) else {
                break;
            };
            let (number, first) = ask(&question.text);
            lines.push(first);
            lines.extend(
                (0..question.options.len()).map(|position| self.option(question, position)),
            );
            let keyed = |pattern: &str, other: &str| {
                pattern
                    .replace('@', &letter(question.right).to_string())
                    .replace('#', other)
            };
            match layout.marking {
                Marking::Key(line) => lines.push(Paragraph::plain(&keyed(
                    line,
                    question.options[question.right],
                ))),
                Marking::Sheet(pair) => sheet += &keyed(pair, &number.to_string()),
                _ => {}
            }
            lines.extend(layout.has_blank_lines.then(Paragraph::default));
        }
        if !sheet.is_empty() {
            lines.extend(
                ["", "Soluciones"]
                    .into_iter()
                    .chain(sheet.lines())
                    .map(Paragraph::plain),
            );
        }
        lines
    }

    fn option(&self, question: &Question, position: usize) -> Paragraph {
        let (own, is_right) = (letter(position), position == question.right);
        let label = self
            .layout
            .lettering
            .replace('a', &own.to_string())
            .replace('A', &own.to_uppercase().to_string());
        let text = question.options[position];
        let labelled = |text: String, look| Paragraph {
            label: Some((1, label.clone())),
            text,
            look,
        };
        match self.layout.marking {
            Marking::Boxes => {
                Paragraph::plain(&format!("[{}] {text}", if is_right { 'x' } else { ' ' }))
            }
            Marking::StarBefore if is_right && !self.layout.is_automatic => {
                Paragraph::plain(&format!("*{label} {text}"))
            }
            Marking::StarBefore | Marking::WordAfter if is_right => {
                labelled(format!("{text} (correcta)"), None)
            }
            Marking::Styled(look) if is_right => labelled(text.to_owned(), Some(look)),
            _ => labelled(text.to_owned(), None),
        }
    }
}
