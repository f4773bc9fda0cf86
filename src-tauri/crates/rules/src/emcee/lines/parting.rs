//! On the end screen.

use super::Lines;

pub const WON: Lines = &[
    "Sonríe, {name}. Esta foto va a la pared.",
    "Ni un fallo. Voy a necesitar preguntas nuevas.",
    "Firmo con mucho gusto, {name}. Y con algo de envidia.",
    "Ha sido un honor leerte las preguntas, {name}.",
    "Acuérdate de este humilde presentador.",
];

pub const PAID: Lines = &[
    "Aquí tienes, {name}. No lo gastes todo en libros.",
    "{held} por un rato en la silla. No está mal.",
    "El cheque es de mentira. El mérito, de verdad.",
    "Cuidado con la tinta, que está fresca.",
    "Llegaste con las manos vacías, {name}, y mira.",
    "Vuelve cuando quieras. El banco opina distinto.",
];

pub const SCORED: Lines = &[
    "Buena partida, {name}. Y la próxima, mejor.",
    "{held}. Yo creo que ahí dentro hay más.",
    "La silla aún está caliente. ¿Otra?",
    "Gracias por jugar, {name}. Te guardo el sitio.",
    "Ya sabes algo que esta mañana no sabías.",
];

pub const EMPTY_HANDED: Lines = &[
    "Te llevas nuestro aplauso, que no paga impuestos.",
    "Lo bueno, {name}: solo se puede mejorar.",
    "Esto ha sido el ensayo. ¿Vamos con la de verdad?",
    "Sin premio, pero con la dignidad casi entera.",
];

pub const STUDIED: Lines = &[
    "Un poco cada día, {name}. Así se hace.",
    "Hoy sabes más que ayer. Tengo pruebas.",
    "Deberes hechos. Puedes salir al recreo.",
];
