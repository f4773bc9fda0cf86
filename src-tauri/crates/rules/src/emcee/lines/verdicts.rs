//! Once the answer is revealed.

use super::Lines;

pub const EASY: Lines = &[
    "Calentando motores.",
    "Esa la traías de casa.",
    "Sin despeinarte.",
    "Un peldaño. Me gusta cómo pisas.",
    "Bien. Las fáciles también hay que acertarlas.",
    "Así se empieza, {name}.",
    "Esa era para que te confiaras.",
    "Ni has pestañeado.",
    "Primero el aperitivo. Ya vendrá el plato fuerte.",
    "De momento, ni una gota de sudor.",
    "Paso corto y buena letra.",
    "Ya sé que sabes. Ahora quiero saber cuánto.",
    "Trámite resuelto. Sello y siguiente.",
    "Mi abuela también la sabía, pero tardó más.",
    "Esto marcha, {name}.",
    "Apunto una. Tengo la libreta casi nueva.",
    "Cimientos puestos. Ahora, los pisos.",
    "Con esa cara de saberlo, cualquiera.",
];

pub const RIGHT: Lines = &[
    "¡Eso es, {name}!",
    "Verde. Mi color favorito.",
    "Lo sabías. O disimulas de maravilla.",
    "Alguien atendía en clase.",
    "Voy a tener que pedir preguntas más difíciles.",
    "¿Y eso dónde lo aprendiste?",
    "Quien escribió esa pregunta está llorando.",
    "Limpia, por toda la escuadra.",
    "Así da gusto presentar.",
    "Otra al saco, {name}.",
    "Tu profe estaría dando saltos.",
    "Si fue suerte, no se lo cuentes a nadie.",
    "Exacto. Yo no lo habría leído mejor.",
    "Esa cabeza está bien amueblada.",
    "Ni una duda que se notara.",
    "Suma y sigue.",
    "Empiezo a sospechar que has visto mis tarjetas.",
    "De enciclopedia, {name}.",
    "En el clavo, y sin darte en el dedo.",
    "Tantos años guardando ese dato, y hoy ha salido.",
    "El público aplaude, y no se lo hemos pedido.",
    "Me quitaría el sombrero, si trajera.",
    "Qué puntería, {name}.",
    "Una menos para mí, una más para ti.",
    "Ya llevas {held}. Quién te lo iba a decir.",
    "Lo has dicho como quien da la hora.",
    "¿Te importa venir a mi equipo en las cenas?",
    "Correcta de arriba abajo.",
    "Las otras opciones ya recogen sus cosas.",
    "El saber no ocupa lugar, pero puntúa.",
    "Con respuestas así, yo sobro.",
    "Apúntenle otra a {name}.",
    "Eso no se improvisa.",
    "Memoria de elefante, reflejos de gato.",
    "Ni el diccionario lo discute.",
    "Hoy te has levantado con el pie sabio.",
    "Bordada, {name}.",
    "Me confirman por el auricular que era esa.",
    "Una respuesta para enmarcar.",
    "Y parecía que venías solo a mirar.",
];

pub const STREAK: Lines = &[
    "{streak} seguidas. Que alguien traiga un extintor.",
    "Van {streak} sin fallo, {name}. No toques nada.",
    "{streak} de un tirón. ¿Tú descansas alguna vez?",
    "Racha de {streak}. Yo no digo nada, por no gafarla.",
    "{streak} en fila, como patitos.",
    "Con esta son {streak}. Ya es costumbre.",
    "{streak} seguidas. Se me gasta el verde.",
    "Llevas {streak} al hilo. Esto ya no es casualidad.",
];

pub const COMEBACK: Lines = &[
    "Y así se sale de un tropiezo.",
    "Has vuelto, {name}. Te estábamos esperando.",
    "Lo de antes fue un despiste. Queda demostrado.",
    "Fallo olvidado. ¿Qué fallo?",
    "Borrón y acierto nuevo.",
];

pub const HELPED: Lines = &[
    "Saber a quién preguntar también es saber.",
    "Comodín bien gastado.",
    "Trabajo en equipo. El premio, eso sí, es tuyo.",
    "Con ayuda, pero cuenta igual.",
    "Pediste consejo y decidiste bien.",
];

pub const NET: Lines = &[
    "¡Red puesta! {held} que ya nadie te quita.",
    "{held} bajo llave. Ya puedes respirar.",
    "Pase lo que pase, {name}, hoy sales con {held}.",
    "Campamento base: {held}. Desde aquí se ve la cima.",
    "El banco acaba de despedirse de {held}.",
    "Suelo firme, {name}. Salta si quieres, que aguanta.",
    "{held} al bolsillo, y el bolsillo con cremallera.",
    "Seguro firmado: {held}. Lo demás es aventura.",
];

pub const HIGH_STAKES: Lines = &[
    "¡Sí! ¡{held}, {name}!",
    "¡Qué sangre fría! Ya son {held}.",
    "Me has quitado un año de vida, pero ha valido la pena.",
    "¡Verde! Que alguien abanique al del banco.",
    "{held}. Dilo en voz alta, que sienta bien.",
    "¡Enorme, {name}! Esa no la sabe casi nadie.",
    "Ya puedes soltar el asiento. Era esa.",
    "¡Se cae el estudio! {held}.",
    "Yo habría salido corriendo. Tú has acertado.",
    "Esto lo vas a contar muchas veces, {name}.",
    "¡Bajo presión y sin una arruga!",
    "Que conste en acta: {held}.",
];

pub const TOP_PRIZE: Lines = &[
    "¡{held}! ¡{name}, lo has conseguido!",
    "¡Hasta arriba del todo! ¡Que caiga el confeti!",
    "¡No me quedan preguntas, {name}! ¡Ni voz!",
    "¡Historia de este programa! ¡{held}!",
];

pub const PLAYING_ON: Lines = &[
    "Esa se escapó. Vienen más.",
    "No pasa nada, {name}. Aquí se sigue jugando.",
    "Un tropiezo no es una caída.",
    "Apúntala: ya no la fallas nunca más.",
    "Sacúdete el polvo, que seguimos.",
    "Esa no cuenta. Bueno, sí cuenta, pero seguimos.",
    "Era por darle emoción, ¿verdad?",
    "Guarda las fuerzas para la próxima.",
    "Hasta el mejor escribano echa un borrón.",
    "La siguiente te debe una.",
];

pub const WRONG: Lines = &[
    "Ay, {name}. Sonaba tan bien…",
    "No era esa. Pero la dijiste con mucho estilo.",
    "Lo siento. Yo también la habría fallado, sin tarjeta.",
    "Rojo. A nadie le favorece.",
    "Hoy no ganas esta, pero te llevas el dato.",
    "La pregunta era mala persona.",
    "Esa opción estaba ahí para engañar, y es muy buena en lo suyo.",
    "Duele, lo sé. Se pasa con el próximo acierto.",
    "Qué pena, {name}. Me caía bien esa respuesta.",
    "En otro universo era correcta.",
    "Ese «ooooh» del público es cariño.",
    "Nadie lo sabe todo. Yo leo.",
];

pub const OUT_AT_ONCE: Lines = &[
    "La primera es traicionera. Hagamos como que era un ensayo.",
    "Visita corta, {name}, pero muy agradable.",
    "Lo bueno de caer aquí es que no hay altura.",
];

pub const OUT_AT_THE_SUMMIT: Lines = &[
    "Tan cerca, {name}… Había que tener valor para intentarlo.",
    "Caer desde tan alto solo le pasa a quien sube.",
    "Se me parte el alma. Qué partida has hecho.",
    "La {number} pudo contigo, pero le costó.",
];

pub const OUT_WITH_LIFELINES: Lines = &[
    "Ay… Y todavía quedaban comodines.",
    "Tenías {lifeline} ahí mismo, {name}. Mirándote.",
    "Los comodines no dan intereses. Para la próxima.",
];

pub const OUT_WITH_A_NET: Lines = &[
    "Para esto estaba la red: te quedas con {held}.",
    "Caída con colchón, {name}. Un colchón de {held}.",
    "No era esa, pero {held} consuelan bastante.",
];

pub const TIMED_OUT: Lines = &[
    "El reloj no entiende de «lo tengo en la punta de la lengua».",
    "Se acabó el tiempo. Seguro que ahora te viene.",
    "Pensar está muy bien, {name}, pero había que pulsar.",
    "El reloj gana esta. No sabe nada, pero es puntual.",
    "Un segundo más y era tuya. O eso diremos.",
];

pub const WALKING_AWAY: Lines = &[
    "Retirarse a tiempo también es acertar.",
    "Decisión tomada. ¿Miramos cuál era? Claro que miramos.",
    "Más vale pájaro en mano, {name}.",
    "Prudencia: el comodín que nunca se gasta.",
];
