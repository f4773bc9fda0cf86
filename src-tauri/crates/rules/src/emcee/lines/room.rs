//! Where a whole room plays. Of `{all}` who answered, `{right}` were right.

use super::Lines;

pub const WELCOME: Lines = &[
    "¡Buenas, sala! Aquí juega todo el mundo a la vez.",
    "{length} preguntas, y nadie se esconde en la última fila.",
    "Mirar al de al lado no sirve: tampoco la sabe.",
    "Cabezas a punto. ¡Empezamos!",
    "Qué buena pinta tiene este público.",
];

pub const LAST: Lines = &[
    "¡La última! Lo que no se arregle ahora, no se arregla.",
    "Última pregunta. Que se oiga pensar.",
    "Una más, y repartimos la gloria.",
    "Recta final. Todavía puede pasar de todo.",
];

pub const EVERYONE: Lines = &[
    "¡Pleno! {all} de {all}.",
    "Unanimidad, y encima con razón.",
    "Ni un solo fallo. ¿Quién ha repartido las respuestas?",
    "Toda la sala a una. Se me saltan las lágrimas.",
    "Así no hay quien haga una clasificación.",
];

pub const MOST: Lines = &[
    "{right} de {all}. Esta sala sabe.",
    "La mayoría tenía razón. No siempre pasa.",
    "{right} aciertos. El resto, que ponga cara de haberlo sabido.",
    "Buen nivel. Tendré que apretar.",
    "Gana el sentido común, {right} de {all}.",
    "Casi toda la sala. El casi ya sabe quién es.",
    "Esa se explicó bien en su día.",
    "Sube el grupo, con algún polizón.",
    "Mayoría absoluta, y sin pactos.",
    "{right} manos en el sitio justo.",
];

pub const SPLIT: Lines = &[
    "Sala dividida, pero el grupo sube por los pelos.",
    "Solo {right} de {all}, y ha bastado.",
    "Había opiniones para todos los gustos.",
    "Victoria sufrida. También cuenta.",
];

pub const FEW: Lines = &[
    "Solo {right} de {all}. Esa tenía anzuelo.",
    "La mayoría no siempre acierta. Aquí, la prueba.",
    "{right} valientes contra la corriente, y con razón.",
    "Esta conviene apuntarla.",
    "La trampa ha tenido mucho éxito.",
    "Un aplauso para la minoría.",
];

pub const ONLY_ONE: Lines = &[
    "Un solo acierto. Que lo disfrute, que se lo ha ganado.",
    "Alguien sabía algo que el resto no.",
    "Uno contra todos, y gana el uno.",
];

pub const NOBODY: Lines = &[
    "Nadie. Al menos el grupo está unido.",
    "Cero aciertos: hoy aprendemos todos.",
    "Esa pregunta se jubila invicta.",
];

pub const TIED: Lines = &[
    "Empate en lo alto. No cabe un alfiler.",
    "{name} y {rival} comparten sofá ahí arriba.",
    "Nadie se despega. Me encanta.",
    "Atasco en el primer puesto.",
];

pub const CLOSE: Lines = &[
    "{name} manda, pero {rival} está a {gap}.",
    "Solo {gap} entre {name} y {rival}.",
    "{name}, eso que notas en la nuca es {rival}.",
    "Esto se decide en un parpadeo.",
    "Un despiste de {name} y cambia todo.",
];

pub const AHEAD: Lines = &[
    "{name} abre hueco. ¿Nadie va a hacer nada?",
    "En cabeza, {name}. De momento.",
    "{name} saca {gap}. Quedan preguntas.",
    "{rival} persigue. {name} ni se gira.",
    "Se busca a alguien que frene a {name}.",
    "{name} ya ensaya el discurso. Es pronto.",
];

pub const EMPTY_CHAIR: Lines = &[
    "La silla está libre, y se aburre.",
    "Estiren los dedos. Hay una silla en juego.",
    "¿Quién será la próxima víctima? Digo, estrella.",
    "Se busca concursante. Se ofrece foco y emoción.",
    "Una silla, muchos dedos. Ya saben cómo va.",
    "Esta silla no se va a ocupar sola.",
];

pub const QUICKEST: Lines = &[
    "Qué dedo, {name}. Habría que asegurarlo.",
    "{name}, deja el sitio y ven a la luz.",
    "Visto y no visto: {name}.",
    "Rapidez y orden. {name} lo tiene todo.",
    "{name} ni ha leído la pregunta, creo.",
    "La silla pregunta por ti, {name}.",
];

pub const NONE_QUICK: Lines = &[
    "Mucha prisa y poco orden. Otra vez.",
    "La silla sigue esperando. Tiene paciencia.",
    "Aquí no ha pasado nada. Repetimos.",
];
