// How each verdict is headed and marked, in play and in the review.

/** @type {Record<import("rust").Verdict, { headline: string, icon: string }>} */
export const VERDICTS = {
  right: { headline: "¡Correcto!", icon: "check" },
  wrong: { headline: "Respuesta incorrecta", icon: "cross" },
  timed_out: { headline: "Se acabó el tiempo", icon: "contrarreloj" },
  unanswered: { headline: "Sin responder", icon: "dash" },
  swapped: { headline: "Pregunta cambiada", icon: "swap" },
  annulled: { headline: "Pregunta anulada", icon: "void" },
};
