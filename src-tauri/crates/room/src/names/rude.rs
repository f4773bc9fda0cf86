//! The plain cases of a rude name, in Spanish. Refusing someone's real name is the worse mistake,
//! and the host can rename what gets through.

use rules::fold;

/// Rude as a whole word, or in the plural. Many hide in innocent ones: Vergara, Penélope, Diputada.
const WORDS: &str = "boluda boludo cabron cabrona caca cagada cagon capullo chocho chupala \
    cipote cojon conyo culero culiao culo folla follar hdp hitler hostia idiota imbecil joder \
    jodete malparido mamada mamon marica maricon mongolo nazi nigga ojete pajero pedo pelotudo \
    pene perra polla porno puta putita puto retrasado sexo sudaca teta tonta tonto vagina verga \
    zorra";

/// Rude wherever they are in a word.
const STEMS: &str = "chingad chupame chupapoll comepoll conchatum conchetum fuck gilipoll \
    hijadeput hijaput hijodeput hijoput hijueput mariconaz mierd nigger pendej putamadre \
    soplapoll subnormal";

pub fn is_rude(name: &str) -> bool {
    // "p u t a" and "PuTa" are one word, and "ElPutoAmo" is three.
    let readings = [name.to_owned(), split_at_capitals(name)];
    let readings = readings.map(|reading| plain(&reading));
    let is_rude = |reading: &str| {
        let words = || reading.split(|letter: char| !letter.is_alphabetic());
        is_rude_word(&words().collect::<String>())
            || words().any(|word| is_rude_word(word) || has_rude_stem(word))
    };
    // A digit may stand for a letter or just follow the word.
    (readings.iter()).any(|reading| is_rude(reading) || is_rude(&digits_as_letters(reading)))
}

/// Folded, but for the ñ, which tells a swear word from a cone.
fn plain(name: &str) -> String {
    let name = name.to_lowercase();
    fold(&name.replace('ñ', "ny").replace("n\u{303}", "ny"))
}

fn split_at_capitals(name: &str) -> String {
    let mut split = String::new();
    for letter in name.chars() {
        if letter.is_uppercase() && split.ends_with(char::is_lowercase) {
            split.push(' ');
        }
        split.push(letter);
    }
    split
}

fn digits_as_letters(text: &str) -> String {
    let letter = |character| match character {
        '4' | '@' => 'a',
        '3' => 'e',
        '1' => 'i',
        '0' => 'o',
        '5' | '$' => 's',
        '7' => 't',
        other => other,
    };
    text.chars().map(letter).collect()
}

fn is_rude_word(word: &str) -> bool {
    (WORDS.split(' ')).any(|rude| matches!(after(word, rude), Some("" | "s" | "es")))
}

fn has_rude_stem(word: &str) -> bool {
    let mut tails = word.char_indices().map(|(at, _)| &word[at..]);
    tails.any(|tail| STEMS.split(' ').any(|stem| after(tail, stem).is_some()))
}

/// What follows `start` in `word`, where any letter may be drawn out: "puuuta".
fn after<'a>(mut word: &'a str, start: &str) -> Option<&'a str> {
    let mut letters = start.chars().peekable();
    while let Some(letter) = letters.next() {
        word = word.strip_prefix(letter)?;
        if letters.peek() != Some(&letter) {
            word = word.trim_start_matches(letter);
        }
    }
    Some(word)
}
