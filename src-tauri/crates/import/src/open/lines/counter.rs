//! How an automatic list writes its count.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Numerals {
    #[default]
    Arabic,
    Letters {
        capital: bool,
    },
    Roman {
        capital: bool,
    },
}

impl Numerals {
    /// From the first numeral, which is how HTML and ODT name them.
    pub fn starting_with(first: &str) -> Numerals {
        let capital = first.starts_with(char::is_uppercase);
        match first {
            "a" | "A" => Numerals::Letters { capital },
            "i" | "I" => Numerals::Roman { capital },
            _ => Numerals::Arabic,
        }
    }

    pub fn write(self, count: usize) -> String {
        const UNITS: [&str; 10] = ["", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"];
        let (numeral, capital) = match (self, count) {
            (Numerals::Letters { capital }, 1..=26) => {
                (('a'..='z').skip(count - 1).take(1).collect(), capital)
            }
            (Numerals::Roman { capital }, 1..40) => {
                ("x".repeat(count / 10) + UNITS[count % 10], capital)
            }
            _ => (count.to_string(), false),
        };
        if capital {
            numeral.to_uppercase()
        } else {
            numeral
        }
    }
}
