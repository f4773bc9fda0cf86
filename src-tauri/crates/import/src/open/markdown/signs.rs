//! Telling Markdown from plain text.

/// Whether enough of a text's lines use Markdown. A stray "**" or "`" is likelier meant as typed.
pub fn is_markdown(text: &str) -> bool {
    let sample = &text[..text.floor_char_boundary(64 * 1024)];
    let lines = || {
        sample
            .lines()
            .map(str::trim)
            .filter(|line| !line.is_empty())
    };
    let is_sure = |line: &str| {
        let opens_bold = line.trim_start_matches(['-', ' ']).strip_prefix("**");
        ["```", "## ", "### ", "#### ", "![", "<details"]
            .iter()
            .any(|sign| line.starts_with(sign))
            || opens_bold.is_some_and(|rest| rest.contains("**"))
            || is_table_rule(line)
    };
    let has_sign = |line: &&str| {
        line.starts_with('#') && line.trim_start_matches('#').starts_with(' ')
            || ["- [", "* [", "> ", "!["]
                .iter()
                .any(|sign| line.starts_with(sign))
            || ["**", "`"]
                .iter()
                .any(|sign| line.matches(sign).count() > 1)
    };
    lines().any(is_sure) || lines().filter(has_sign).count() * 12 > lines().count()
}

pub fn has_table(text: &str) -> bool {
    text.lines().any(is_table_rule)
}

fn is_table_rule(line: &str) -> bool {
    line.contains('|') && line.contains("--") && line.trim_matches(['|', '-', ':', ' ']).is_empty()
}
