//! Before a verdict. Nothing here may hint at the answer, or at how good a choice looks.

use super::Lines;

pub const WELCOME: Lines = &[
    "Luces, música y {name}. Ya podemos empezar.",
    "Toma asiento, {name}. La silla muerde poco.",
    "¡Con ustedes, {name}! Aplaudan ahora, por si acaso.",
    "Hola, {name}. Yo pregunto y tú te luces, ¿trato hecho?",
    "{name}, qué alegría. Te guardaba las mejores preguntas.",
    "Adelante, {name}. La primera es para entrar en calor.",
    "Dicen que {name} sabe de todo. Vengo a comprobarlo.",
    "Respira, {name}. Es gratis y ayuda mucho.",
    "{name}, la respuesta siempre está en pantalla. Es mi único consejo.",
    "Hoy juega {name}. El del banco ya está sudando.",
    "Todo gran premio empezó por la pregunta uno, {name}.",
    "Me he puesto la corbata buena por ti, {name}.",
];

pub const WELCOME_WITH_CLOCK: Lines = &[
    "Hola, {name}. Te saludo rápido, que el reloj corre.",
    "{name} contra el reloj. Yo voy contigo.",
    "Sin presión, {name}. Bueno, con un poco.",
    "Seré breve, {name}: ¡suerte!",
    "El reloj no sabe nada, {name}. Solo mete prisa.",
];

pub const PRACTICE: Lines = &[
    "Estas ya se te escaparon una vez, {name}. Hoy, no.",
    "Viejas conocidas, {name}. Hora de la revancha.",
    "Fallar es humano, {name}. Repasar es de campeonato.",
];

pub const CHALLENGE: Lines = &[
    "El reto de hoy, recién salido del horno, {name}.",
    "Un solo intento, {name}. Que se note el desayuno.",
    "Las mismas preguntas para todo el mundo. A lucirse, {name}.",
];

pub const CATEGORY: Lines = &[
    "{category}. Espero que ese día fueras a clase.",
    "Toca {category}. No pongas esa cara, o sí.",
    "Cambiamos de aires: {category}.",
    "{category}: el tema favorito de alguien, en algún sitio.",
    "Abre el cajón donde guardas lo de {category}.",
    "Una de {category}, marchando.",
    "{category}. Yo me la sé, pero es que tengo la tarjeta.",
    "A ver qué tal te llevas con {category}, {name}.",
    "Pregunta {number}, y viene con {category} bajo el brazo.",
    "La ruleta dice {category}. No hay ruleta, pero lo dice.",
    "{category}. Por fin sirve de algo aquel documental.",
    "Siguiente parada: {category}.",
];

pub const NET_AHEAD: Lines = &[
    "Esta lleva seguro: {prize} que ya no se pierden.",
    "Acierta, {name}, y ponemos una red de {prize}.",
    "Un peldaño más y hay suelo firme: {prize}.",
    "Ojo, que esta vale un seguro. Y sin letra pequeña.",
    "Si aciertas, {prize} se van contigo pase lo que pase.",
    "Huele a seguro, {name}. Son {prize}.",
    "Aquí se cierra la caja fuerte. Dentro caben {prize}.",
    "La {number} es de las que dejan dormir: tiene seguro.",
];

pub const LAST: Lines = &[
    "La última, {name}. Que no tiemble el pulso.",
    "Solo me queda una tarjeta. Hagámosle los honores.",
    "Última pregunta. Prometo echarte de menos.",
    "Una más y bajamos el telón.",
];

pub const FREE_SHOT: Lines = &[
    "Esta sale gratis: si fallas, conservas {safe}.",
    "Nada que perder y {prize} que ganar. Disfrútala.",
    "Con la red recién puesta, {name}, se salta mejor.",
    "Tiro libre: fallar esta no te cuesta nada.",
];

pub const AT_RISK: Lines = &[
    "Tienes {held}. Un fallo te deja en {safe}.",
    "Arriba, {prize}. Abajo, {safe}. No mires abajo.",
    "Son {prize} o {safe}, {name}. Piénsalo bien.",
    "Llevas {held} en el bolsillo, y el bolsillo tiene un agujero.",
    "Desde aquí la caída es hasta {safe}. Agárrate.",
];

pub const ONE_LIFELINE: Lines = &[
    "Aún te queda {lifeline}. Lo digo por decir.",
    "Recuerda {lifeline}, {name}: no se puede llevar a casa.",
    "Por {prize}, y con {lifeline} en la manga.",
    "Un comodín en pie: {lifeline}. Elige bien el momento.",
];

pub const NO_LIFELINES: Lines = &[
    "Sin comodines. Solo tú, yo y {prize}.",
    "Ya no queda a quién preguntar, {name}. Y a mí no me mires.",
    "A partir de aquí, todo sale de tu cabeza.",
];

pub const HIGH_STAKES: Lines = &[
    "Bajen las luces. Jugamos por {prize}.",
    "Por {prize}. Lo digo despacio porque me gusta cómo suena.",
    "Aquí arriba el aire es más fino, {name}.",
    "Silencio en el estudio, por favor. Son {prize}.",
    "Pregunta {number}. Poca gente ha visto esta de cerca.",
    "Esta tarjeta pesa más que las otras. Serán los ceros.",
    "{prize}, {name}. Hasta las cámaras contienen el aliento.",
    "Se acabaron las preguntas de cortesía.",
    "No es por meter presión, pero son {prize}.",
    "Me piden que hable más bajo. Por {prize}…",
    "Lee despacio, {name}. Cada palabra sale carísima.",
    "El banco ha llamado para preguntar cómo vas.",
];

pub const TOP_PRIZE: Lines = &[
    "{name}, no hay más escalera. Por {prize}.",
    "Llevo toda la vida ensayando esto: por {prize}.",
    "Una pregunta te separa de {prize}. Solo una.",
    "La última tarjeta, {name}. Me tiembla hasta el micrófono.",
    "Que nadie respire. {name} juega por {prize}.",
];

pub const DOUBT: Lines = &[
    "La {letter}, dices. Yo pongo esta cara con todas.",
    "¿La {letter}? Todavía puedes cambiar. O no.",
    "La {letter}. ¿Lo sabes, o te suena?",
    "Has dicho la {letter} con mucha calma. Sospechoso.",
    "¿La {letter} con la cabeza o con el corazón?",
    "No me mires, {name}. Me pagan por no pestañear.",
    "La {letter} es una letra preciosa. No digo más.",
    "¿Se lo dirías a tu profe? ¿La {letter}?",
    "Dudar es de sabios. Decidirse, también.",
    "Así que la {letter}. Interesante. Siempre digo interesante.",
    "Las otras te miran con pena. ¿Sigues con la {letter}?",
    "Tómate tu tiempo, {name}. Yo cobro por horas.",
];

pub const SUSPENSE: Lines = &[
    "Marcamos la {letter}. Ya no hay vuelta atrás…",
    "Has dicho la {letter}. Y la respuesta correcta…",
    "Podría decírtelo ya, pero me encanta esta música…",
    "La {letter} queda sellada. Veamos…",
    "Ese tambor que oyes, {name}, eres tú…",
    "Déjame mirar la tarjeta. ¿Dónde dejé las gafas?…",
    "Ahora vendría la publicidad. Tienes suerte: no hay…",
    "{name}, tengo que decirte una cosa…",
    "La suerte está echada, y se ha echado en la {letter}…",
    "Ámbar. Qué color tan incómodo, ¿verdad?…",
    "Un momento, que bebo un poco de agua…",
    "El ordenador ya lo sabe. Se hace el interesante…",
    "Si es la {letter}, lo celebramos. Si no, hay abrazo…",
    "Cuento hasta tres. Muy despacio…",
    "Nadie se mueva de su asiento…",
    "Hay silencios que duran un siglo. Este, por ejemplo…",
    "La {letter}. Dicho queda, y ante testigos…",
    "Abro el sobre. Qué bien pegan estos sobres…",
    "Puedes cerrar los ojos. Yo te aviso…",
    "Y el color de la {letter} va a ser…",
];

pub const LAST_SUSPENSE: Lines = &[
    "La {letter}. Por {prize}. {name}…",
    "Toda la escalera cuelga de una letra: la {letter}…",
    "Recuerda este momento, {name}, salga lo que salga…",
    "Nunca una {letter} había pesado tanto…",
];
