//! Pictures that a question points at, or that its file names.

use crate::support::{assert_each_answers, for_format_2, png};

fn aiken(text: &str) -> String {
    format!("{text}\nA) Uno\nB) Dos\nC) Tres\nD) Cuatro\nANSWER: B")
}

#[test]
fn a_question_that_plainly_points_at_a_picture_is_kept_with_a_warning() {
    let texts = [
        "Observa la imagen y di qué animal es.",
        "Observa la imagen: ¿qué es?",
        "Observa atentamente el mapa de España. ¿Qué río es el 3?",
        "Fíjate en el dibujo, ¿cuántos hay?",
        "¿Qué muestra la figura?",
        "¿QUE REPRESENTA EL GRAFICO?",
        "¿Qué animal aparece en la foto?",
        "¿Qué hueso está señalado en la imagen?",
        "¿Quién es el personaje de la fotografía?",
        "¿Cuál es el área de la siguiente figura?",
        "¿Cuántos lados tiene la figura de abajo?",
        "¿De qué época es esta imagen?",
        "En la figura 2, ¿cuánto mide x?",
        "En la imagen se ve un volcán. ¿Cuál?",
        "La imagen muestra una célula. ¿De qué tipo?",
        "Según el gráfico, ¿qué mes llovió más?",
        "De acuerdo con la gráfica, ¿cuándo subió?",
        "¿A qué orgánulo corresponde la imagen?",
        "Ahora observa las figuras. ¿Cuál es mayor?",
        "¿Qué río es? (ver mapa)",
        "¿Qué río es? [imagen]",
        "¿Color? <img src=a.png>",
        "¿Color? ![](a.png)",
        "Which animal is shown in the picture?",
    ];
    assert_each_answers(&texts.map(|text| (aiken(text), "Dos")), Some("imagen"));
}

#[test]
fn a_question_that_may_point_at_a_picture_gets_a_warning() {
    let texts = [
        "¿Qué unidad mide la resolución de la imagen?",
        "Un cuadrado mide 3 cm de lado. ¿Cuál es el área de la figura?",
        "¿De qué país es esta bandera?",
        "«Tus dientes son perlas». ¿Cómo se llama esta figura?",
        "¿Qué estrofa sigue el siguiente esquema: ABBA?",
    ];
    assert_each_answers(&texts.map(|text| (aiken(text), "Dos")), Some("imagen"));
}

#[test]
fn a_question_that_merely_uses_the_word_is_kept() {
    let texts = [
        "¿Qué órgano forma la imagen que vemos?",
        "¿En qué parte del ojo se forma la imagen?",
        "¿Dónde se ve la imagen de un espejo plano?",
        "¿Qué figura tiene tres lados?",
        "¿Cuál de las siguientes figuras tiene tres lados?",
        "¿Qué representa la figura de Sancho Panza?",
        "Identifica la siguiente figura retórica: «dientes de perla».",
        "Observa la figura literaria de «dientes de perla». ¿Cuál es?",
        "Esta figura tiene tres lados. ¿Cuál es?",
        "Según la Ilustración, ¿qué guía al hombre?",
        "En la fotografía, ¿qué significa ISO?",
        "¿Qué es la perspectiva en el dibujo?",
        "¿Qué periférico muestra las imágenes?",
        "¿Quién es el padre de la fotografía?",
        "¿Qué país parece una bota en el mapa?",
        "¿Quién aparece en la foto más famosa de Korda?",
        "¿Qué atributo falta en la etiqueta <img src=\"a.png\">?",
    ];
    assert_each_answers(&texts.map(|text| (aiken(text), "Dos")), None);
}

#[test]
fn a_picture_is_read_only_from_the_folder_of_its_file_or_below() {
    let outer = tempfile::tempdir().unwrap();
    let folder = outer.path().join("examen");
    std::fs::create_dir_all(folder.join("mis fotos")).unwrap();
    let secret = outer.path().join("fuera.png");
    for path in [
        &folder.join("a.png"),
        &folder.join("mis fotos/b.png"),
        &secret,
    ] {
        std::fs::write(path, png()).unwrap();
    }
    #[cfg(unix)]
    std::os::unix::fs::symlink(&secret, folder.join("enlace.png")).unwrap();
    let import = |name: &str| {
        let file = folder.join("examen.csv");
        std::fs::write(
            &file,
            format!("Pregunta;A;B;Correcta;Imagen\n¿Qué es?;Uno;Dos;A;{name}"),
        )
        .unwrap();
        import::from_path(&file, &for_format_2(), import::unwatched).unwrap()
    };
    for name in [
        "a.png",
        "./a.png",
        "mis fotos/b.png",
        "mis fotos\\b.png",
        "mis%20fotos/b.png",
    ] {
        assert!(import(name).questions[0].picture.is_some(), "{name}");
    }
    for name in [
        "../fuera.png",
        "%2e%2e/fuera.png",
        "enlace.png",
        secret.to_str().unwrap(),
        "otra.png",
    ] {
        assert!(import(name).skipped[0].reason.contains("carpeta"), "{name}");
    }
    assert!(
        import("https://example.invalid/a.png").skipped[0]
            .reason
            .contains("no descarga")
    );
}
