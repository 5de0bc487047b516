/** How much each kind of evidence counts, where a passage that holds every term once scores about 1. */
export const WEIGHTS = {
  /** Factors on a term's rarity. */
  vagueWord: 0.3,
  timeWords: 0.5,
  /** A term that the passage only asks about, and one that the turn before asked about. */
  asked: 0.7,
  answered: 1.2,

  /** Credit for a term that the passage lacks but that stands nearby. */
  sameTurn: 0.5,
  previousTurn: 0.7,
  nextTurn: 0.3,
  twoTurnsBack: 0.45,
  twoTurnsOn: 0.3,
  /** The session as a whole is about the query. */
  session: 1,
  sessionSaturation: 0.8,
  sessionLength: 0.5,
  title: 0.1,
  /** BM25's k1 and b. */
  saturation: 0.4,
  length: 0.3,
  /** Terms stand close together. */
  proximity: 0.2,
  /** The query's words stand in the passage as typed. */
  verbatim: 0.6,
  /** The passage opens with a term, as a heading, a label or an error's name does. */
  opening: 0.1,
  /** The passage says more than a few words. */
  substance: 0.1,
  /** The passage only asks. */
  question: 0.08,
  /** The passage lies in the time that the query names. */
  namedTime: 0.7,
  /** The query asks when, and the passage names a time. */
  tellsTime: 0.15,
  /** Factors by where a passage comes from. */
  failure: 0.95,
  command: 0.8,
  edit: 0.8,
  subagent: 0.9,
};
