/**
 * What a language says for each cue, as phrases parted by `|`. A `*` ends a word's stem, and a leading `^` holds the
 * phrase to the start of a sentence. To add a language, add a file like these and one line in `languages.ts`.
 */
export interface Lexicon {
  /** The agent announces its next move. */
  narration: string;
  /** Courtesy and cheer. */
  chatter: string;
  /** Opens a sentence that needs the one before it. */
  leaning: string;
  /** Opens a sentence that goes on from the one before it, but can be read alone. */
  continuing: string;
  /** A rule that outlasts the prompt. */
  standing: string;
  wish: string;
  goal: string;
  assent: string;
  /** A fault has outlived an attempt at it. */
  persists: string;
  failure: string;
  attempt: string;
  /** An attempt came to nothing. */
  futile: string;
  /** A change is taken back, or the user asks for that. */
  undid: string;
  cause: string;
  reason: string;
  choice: string;
  done: string;
  fixed: string;
  open: string;
  /** Put off on purpose. */
  deferred: string;
  offer: string;
  hedge: string;
  /** Something about the machine or the project that will catch the next agent too. */
  trap: string;
  /** A change that was meant to be undone. */
  temporary: string;
  /** Opens a question, with or without its mark. */
  asks: string;
  /** True at that moment only. */
  fleeting: string;
  /** Routine that a prompt asks for and the next turn does. */
  chore: string;
  /** Names where the text that follows was copied from. */
  source: string;
  /** Opens a reply that sets the agent right. */
  objects: string;
  /** Sets what holds against what one might think. */
  contrast: string;
  /** Refers to something that only the chat shows. */
  points: string;
  /** Something to do or to choose from, which nobody has done yet. */
  plan: string;
  /** Says outright that a rule holds for good. */
  lasting: string;
  /** Something is taken out, or another thing takes its place. */
  removal: string;
  negation: string;
  /** The user is content with the last answer. */
  praise: string;
  /** Says outright that a choice was made. */
  decides: string;
  /** The agent is thinking aloud, and may think otherwise in a moment. */
  wavers: string;
  /** Stands in for something that was named before. */
  vague: string;
  /** Praise of the work or of the user, which states no fact. */
  puffery: string;
  /** Tells the user what to do or expect next, in that moment. */
  prompts: string;
  /** Foretells that a change will work. */
  promise: string;
  /** Words that say nothing of a topic, parted by spaces. */
  stopWords: string;
}

export type Cue = Exclude<keyof Lexicon, 'stopWords'>;
