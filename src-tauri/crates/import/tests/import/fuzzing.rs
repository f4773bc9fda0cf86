//! Random files for the readers written here. None may panic, or give a question that cannot be
//! played. The seed is fixed; `PROPTEST_CASES` makes the run longer.

use packs::Draft;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::exams::{WRITERS, exam::exam};
use crate::office::{docx, odt};
use crate::properties::{edits, mutated, mutated_inside};
use crate::support::for_format_2;

/// Each list is parted by "¦".
const TYPED: &str = "\n¦\n¦\n¦\n¦\n\n¦ ¦\t¦  ¦é¦😀¦¿Qué es?¦El Sol es¦1¦2¦0¦99999999999¦1. ¦2) ¦\n1. ¦\n2. ¦\na) ¦\nb) ¦\nc) ¦\
    \nA. ¦\nB. ¦a) ¦b) ¦\n- ¦\n* ¦\n+ ¦[x] ¦[ ] ¦☐ ¦☒¦(¦)¦( )¦(V)¦V¦F¦X¦ o ¦.¦:¦º¦-¦_¦___¦*¦**¦`¦\n```\n¦$¦\\(¦\\)¦\\¦^¦{¦}¦=¦~¦#¦\
    \n## ¦\n> ¦|¦\n|--|--|\n¦![¦](a.png)¦<b>¦</b>¦<br>¦\nRespuesta: ¦\nRespuesta¦\nExplicación:¦\n... ¦\nSoluciones\n¦\
    \nTema: ¦\nPregunta ¦Lee el texto.¦preguntas 1 a 2¦Verdadero o falso¦f(x);¦{mlang es}¦{mlang}¦[html]¦[markdown]¦→¦ es ";
const HTML: &str = "<p>¦</p>¦<br>¦<ol>¦<ol type=a start=99999999999999999999>¦</ol>¦<ul>¦<li>¦<li value=0>¦<table>¦</table>¦<tr>¦<td>¦<td>¦\
    <td colspan=4294967295>¦<pre>¦</pre>¦<h1>¦<blockquote>¦<b>¦</b>¦<u>¦<sup>¦</sup>¦<code>¦<img src=a>¦<img src='data:,'>¦<math>¦</math>¦<mfrac>¦\
    <mmultiscripts>¦<mprescripts/>¦<mi>¦</mi>¦<style>.a{color:#é}¦</style>¦<span style='font-family:Symbol;color:rgb(1'>¦<!--¦-->¦<¦&#0;¦\
    <input type=radio checked>¦¿Qué es?¦El Sol es así¦a) ¦b) ¦a¦b¦1¦2¦V¦F¦X¦é¦ ¦\n¦Respuesta: b¦Soluciones¦Pregunta";
const WORD: &str = "<w:r><w:t>a) é</w:t></w:r>¦<w:r><w:rPr><w:b/></w:rPr><w:t>b) 2</w:t></w:r>¦<w:r><w:t>¿Qué?</w:t><w:tab/></w:r>¦\
    </w:p><w:p>¦</w:p><w:p>¦<w:br/>¦<w:pPr><w:numPr><w:ilvl w:val='1'/><w:numId w:val='1'/></w:numPr></w:pPr>¦\
    <w:pPr><w:numPr><w:ilvl w:val='255'/><w:numId w:val='1'/></w:numPr></w:pPr>¦<w:sym w:font='Symbol' w:char='F0FF'/>¦\
    <m:oMath><m:f/><m:d/><m:nary/></m:oMath>¦<w:drawing><a:blip r:embed='picture'/></w:drawing>¦<w:checkBox/>¦\
    </w:p><w:tbl><w:tr><w:tc><w:gridSpan w:val='4294967295'/><w:p/></w:tc><w:tc><w:p><w:r><w:t>a b</w:t></w:r></w:p></w:tc></w:tr></w:tbl><w:p>";

fn soup(pieces: &'static str) -> impl Strategy<Value = String> {
    vec(select(pieces.split('¦').collect::<Vec<_>>()), 1..60).prop_map(|pieces| pieces.concat())
}

fn assert_is_survived(file: impl AsRef<[u8]>) {
    let preview = import::from_bytes(file.as_ref(), &for_format_2(), import::unwatched);
    for question in preview.into_iter().flat_map(|preview| preview.questions) {
        assert_eq!(Draft::from(question.clone()).check(), Ok(question));
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(4),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_typed_text_is_survived(text in soup(TYPED)) {
        assert_is_survived(&text);
        assert_is_survived(format!("¿Cuál?\na) Sí\nb) No\nRespuesta: a\n{text}"));
        assert_is_survived(format!("::1::{text}{{={text} ~No}}"));
        let lines = html_escape::encode_text(&text).replace('\n', "</text:p><text:p>");
        assert_is_survived(odt(&format!("<text:p>{lines}</text:p>")));
    }

    #[test]
    fn any_html_is_survived(html in soup(HTML)) {
        assert_is_survived(format!("<!DOCTYPE html>{html}"));
        assert_is_survived(format!("## ¿Cuál?\n{html}\n- [x] Sí\n- [ ] No"));
        assert_is_survived(format!("[html]{}{{=Sí ~No}}", html.replace('{', "\\{")));
    }

    #[test]
    fn any_paragraphs_of_word_are_survived(body in soup(WORD)) {
        assert_is_survived(docx(&format!("<w:p>{body}</w:p>")));
    }

    #[test]
    fn a_mutated_exam_is_survived(exam in exam(), part in any::<Index>(), edits in edits()) {
        for (_, write) in WRITERS {
            assert_is_survived(match write(&exam) {
                file if file.starts_with(b"PK") => mutated_inside(file, part, &edits),
                file => mutated(file, &edits),
            });
        }
    }
}
