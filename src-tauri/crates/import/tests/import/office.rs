//! The smallest Word and OpenDocument files that LibreOffice opens, and LibreOffice itself.

use html_escape::encode_text;

use crate::shared_files::png;
use crate::support::zip_of;

const OFFICE: &str = "http://schemas.openxmlformats.org";
const OASIS: &str = "urn:oasis:names:tc:opendocument:xmlns";

pub fn run(look: &str, text: &str) -> String {
    format!(
        r#"<w:r><w:rPr>{look}</w:rPr><w:t xml:space="preserve">{}</w:t></w:r>"#,
        encode_text(text)
    )
}

/// The properties of a paragraph that Word numbers: "1." at level 0, and "a)" at level 1.
pub fn list_item(level: usize) -> String {
    format!(r#"<w:pPr><w:numPr><w:ilvl w:val="{level}"/><w:numId w:val="1"/></w:numPr></w:pPr>"#)
}

/// It has one picture, with the id "picture".
pub fn docx(body: &str) -> Vec<u8> {
    let names = format!(
        r#"xmlns:w="{OFFICE}/wordprocessingml/2006/main" xmlns:m="{OFFICE}/officeDocument/2006/math"
        xmlns:r="{OFFICE}/officeDocument/2006/relationships" xmlns:v="urn:schemas-microsoft-com:vml""#
    );
    let level = |index, format, text| {
        format!(
            r#"<w:lvl w:ilvl="{index}"><w:start w:val="1"/><w:numFmt w:val="{format}"/>
            <w:lvlText w:val="{text}"/></w:lvl>"#
        )
    };
    let levels = level(0, "decimal", "%1.") + &level(1, "lowerLetter", "%2)");
    let numbering = format!(
        r#"<w:numbering {names}><w:abstractNum w:abstractNumId="0">{levels}</w:abstractNum>
        <w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num></w:numbering>"#
    );
    let links = |links: &[(&str, &str, &str)]| {
        let link = |(id, kind, target): &(&str, &str, &str)| {
            format!(
                r#"<Relationship Id="{id}" Target="{target}"
                Type="{OFFICE}/officeDocument/2006/relationships/{kind}"/>"#
            )
        };
        let links: String = links.iter().map(link).collect();
        format!(
            r#"<Relationships xmlns="{OFFICE}/package/2006/relationships">{links}</Relationships>"#
        )
    };
    let word = "application/vnd.openxmlformats-officedocument.wordprocessingml";
    let types = format!(
        r#"<Types xmlns="{OFFICE}/package/2006/content-types">
        <Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
        <Default Extension="png" ContentType="image/png"/>
        <Override PartName="/word/document.xml" ContentType="{word}.document.main+xml"/>
        <Override PartName="/word/numbering.xml" ContentType="{word}.numbering+xml"/></Types>"#
    );
    let related = [
        ("lists", "numbering", "numbering.xml"),
        ("picture", "image", "media/a.png"),
    ];
    zip_of(&[
        ("[Content_Types].xml", types.into_bytes()),
        (
            "_rels/.rels",
            links(&[("main", "officeDocument", "word/document.xml")]).into(),
        ),
        ("word/_rels/document.xml.rels", links(&related).into()),
        ("word/numbering.xml", numbering.into()),
        ("word/media/a.png", png(1)),
        (
            "word/document.xml",
            format!("<w:document {names}><w:body>{body}</w:body></w:document>").into(),
        ),
    ])
}

pub fn odt(body: &str) -> Vec<u8> {
    open_document("text", body)
}

/// It has a list style called "Exam", and a text style for each look.
pub fn open_document(kind: &str, body: &str) -> Vec<u8> {
    let looks = [
        ("Plain", ""),
        ("Bold", r#"fo:font-weight="bold""#),
        ("Underlined", r#"style:text-underline-style="solid""#),
        ("Red", r##"fo:color="#ff0000""##),
        ("Highlighted", r##"fo:background-color="#ffff00""##),
    ];
    let styles = looks.map(|(name, look)| {
        format!(
            r#"<style:style style:name="{name}" style:family="text">
            <style:text-properties {look}/></style:style>"#
        )
    });
    let content = format!(
        r#"<office:document-content xmlns:office="{OASIS}:office:1.0" xmlns:text="{OASIS}:text:1.0"
        xmlns:style="{OASIS}:style:1.0" xmlns:table="{OASIS}:table:1.0"
        xmlns:fo="{OASIS}:xsl-fo-compatible:1.0" office:version="1.2">
        <office:automatic-styles>{}<text:list-style style:name="Exam">
        <text:list-level-style-number text:level="1" style:num-format="1" style:num-suffix="."/>
        <text:list-level-style-number text:level="2" style:num-format="a" style:num-suffix=")"/>
        </text:list-style></office:automatic-styles>
        <office:body><office:{kind}>{body}</office:{kind}></office:body></office:document-content>"#,
        styles.concat()
    );
    let mime_type = format!("application/vnd.oasis.opendocument.{kind}");
    let manifest = format!(
        r#"<m:manifest xmlns:m="{OASIS}:manifest:1.0" m:version="1.2">
        <m:file-entry m:full-path="/" m:version="1.2" m:media-type="{mime_type}"/>
        <m:file-entry m:full-path="content.xml" m:media-type="text/xml"/></m:manifest>"#
    );
    zip_of(&[
        ("mimetype", mime_type),
        ("META-INF/manifest.xml", manifest),
        ("content.xml", content),
    ])
}

/// Each file, given with its extension, as LibreOffice saves it in `format`.
#[cfg(target_os = "linux")]
pub fn resaved(files: &[(&str, Vec<u8>)], format: &str) -> Vec<Vec<u8>> {
    use std::fs;
    use std::process::Command;

    let folder = tempfile::tempdir().unwrap();
    let mut command = Command::new("soffice");
    // With a profile of its own, it does not hand the job to a window that is open.
    let profile = folder.path().join("profile");
    command.arg(format!(
        "-env:UserInstallation=file://{}",
        profile.display()
    ));
    command.args(["--headless", "--convert-to", format, "--outdir", "saved"]);
    for (index, (extension, content)) in files.iter().enumerate() {
        let name = format!("{index}.{extension}");
        fs::write(folder.path().join(&name), content).unwrap();
        command.arg(name);
    }
    let output = command.current_dir(folder.path()).output();
    let output = output.expect("this test needs LibreOffice Writer");
    let saved = |index| fs::read(folder.path().join(format!("saved/{index}.{format}")));
    (0..files.len())
        .map(|index| saved(index).unwrap_or_else(|_| panic!("{output:?}")))
        .collect()
}
