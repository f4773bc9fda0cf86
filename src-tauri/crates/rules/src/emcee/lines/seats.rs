//! In a match in turns, and on any podium. `{rival}` is the best of the others, `{gap}` away.

use super::Lines;

pub const WELCOME: Lines = &[
    "Turno de {name}. Un aplauso, que es gratis.",
    "{name} se estrena. Primera impresión en tres, dos…",
    "A la silla, {name}. El resto, sin soplar.",
    "Y ahora, {name}, que viene con cara de haber estudiado.",
    "Le toca a {name}. Se ruega no hacer muecas.",
    "{name}, tu público te espera. Y tus rivales, más.",
    "Entra en juego {name}. Tiemblen.",
    "Veamos de qué pasta es {name}.",
];

pub const LEADING: Lines = &[
    "{name} manda por {gap}. Que no se te suba.",
    "Vas en cabeza, {name}, y {rival} toma nota.",
    "{gap} de ventaja. ¿Vamos por más?",
    "Se está bien ahí arriba, ¿verdad, {name}?",
    "{rival} te pisa los talones. Átate los cordones.",
    "Liderar cansa, {name}. Disimula.",
    "Todo el mundo quiere que falles, {name}. Es un halago.",
];

pub const LEVEL: Lines = &[
    "{name} y {rival}, codo con codo.",
    "Empate con {rival}. Alguien tendrá que romperlo.",
    "Ni un punto entre {name} y {rival}. Qué educación.",
    "Igualdad total. Esta puede abrir hueco.",
];

pub const WITHIN_REACH: Lines = &[
    "Si aciertas, {name}, adelantas a {rival}.",
    "{rival} está a {gap}. Se le ve la matrícula.",
    "Una buena respuesta y cambia el liderato.",
    "{rival}, no mires atrás: viene {name}.",
    "Solo {gap}, {name}. Eso es un suspiro.",
    "El primer puesto está a una pregunta.",
];

pub const TRAILING: Lines = &[
    "{rival} lleva {gap} de ventaja. Por ahora.",
    "Las remontadas empiezan así, {name}: desde atrás.",
    "Calma, {name}. Las preguntas gordas llegan al final.",
    "{name} sigue su plan: que se confíen.",
    "La tortuga también iba perdiendo, {name}.",
    "Paso a paso, {name}. {rival} también puede fallar.",
];

pub const LAST_CHANCE: Lines = &[
    "Última ronda, {name}, y {rival} está a tiro.",
    "Ahora o nunca: esta te pone por delante.",
    "Toda la partida cabe en esta pregunta, {name}.",
];

pub const OVERTAKING: Lines = &[
    "¡{name} se pone en cabeza!",
    "¡Adelantamiento! {rival} no lo vio venir.",
    "Cambio de líder. {rival}, devuelve la corona.",
    "¡Por la derecha y sin avisar! Manda {name}.",
    "{rival}, siento decirte que ya no vas delante.",
    "Nuevo nombre en lo alto: {name}.",
];

pub const REBOUND: Lines = &[
    "Balón suelto, {name}. ¿Lo rematas?",
    "A {rival} se le ha caído algo. ¿Lo quieres?",
    "Una opción menos y nada que perder, {name}.",
    "{name} llevaba un rato mordiéndose la lengua.",
    "Pregunta de segunda mano, en buen estado.",
];

pub const REBOUND_WON: Lines = &[
    "{name} recoge lo que {rival} dejó caer.",
    "Rebote y canasta.",
    "Así se aprovechan las sobras.",
    "Dale las gracias a {rival}, por lo menos.",
];

pub const REBOUND_LOST: Lines = &[
    "Dos intentos, y la pregunta sigue invicta.",
    "Tampoco. {rival} ya se siente mejor.",
    "Esta pregunta se va a casa sin un rasguño.",
];

pub const SUDDEN_DEATH: Lines = &[
    "Muerte súbita, {name}. Suena peor de lo que es. O no.",
    "Aquí no hay comodines ni excusas.",
    "Quien parpadee, pierde.",
    "Nadie quiere irse a dormir. Otra, {name}.",
    "Una pregunta, {name}, y toda la partida encima.",
    "Esto se decide desde los once metros.",
];

pub const SURVIVED: Lines = &[
    "{name} sigue en pie.",
    "Nervios de acero, {name}.",
    "Acierto, y la presión cambia de silla.",
];

pub const FALTERED: Lines = &[
    "Ay, {name}. En el peor momento.",
    "La muerte súbita no tiene modales.",
    "Esa ha dolido hasta en la última fila.",
];

pub const WINNER: Lines = &[
    "{name}, la noche es tuya. Y presumir, tu derecho.",
    "Que conste: hoy {name} tenía razón.",
    "Un aplauso para {name}. Sí, sus rivales también.",
    "{name} no lava los platos esta semana.",
    "Corona para {name}. La revancha se pide abajo.",
    "Gana {name}, y nos lo va a recordar mucho tiempo.",
];

pub const NARROW_WIN: Lines = &[
    "Por un pelo, {name}. {rival} ya pide revancha.",
    "Foto de llegada: {name} por delante de {rival}.",
    "{rival} te ha hecho sudar, {name}. Así sabe mejor.",
];

pub const SHARED: Lines = &[
    "Hay sitio para más de uno ahí arriba. Apriétense.",
    "Empate. Esto pide una revancha a gritos.",
    "La corona se comparte: un rato cada cual.",
];

pub const NO_WINNER: Lines = &[
    "Hoy han ganado las preguntas.",
    "El podio queda sin estrenar. ¿Otra?",
];
