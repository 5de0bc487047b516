// What search knows about English. Other languages rely on word rarity alone.

export const STOP_WORDS = new Set(
  `a about after again all also am an and any are as at be because been before being both but by can could d did
  didn do does doesn doing don during each for from had has have having he her here hers him his how i if in into is
  isn it its just kind ll m many me might more most much my no nor not of off on once only or other our out over own
  re s same she should so some such t than that the their them then there these they this those through to too until
  up us ve very was wasn we were what when where which while who whom whose why will with would you your`.split(/\s+/),
);

/** Words that frame a question more than they name its subject. */
export const VAGUE_WORDS = `ask begin come consider currently decide describe discuss earlier ever feel find get give go
  happen know lately like likely look make mention need new often one plan previously put recently remember say see
  share something sort start take talk tell thing think time try type use want way`.split(/\s+/);

/** Forms that a stemmer cannot connect. A question says "did we write"; its answer says "wrote". */
const IRREGULAR = `become became,begin began begun,break broke broken,bring brought,build built,buy bought,catch caught,
  child children,choose chose chosen,come came,draw drew drawn,drive drove driven,eat ate eaten,fall fell fallen,
  feel felt,find found,fly flew flown,forget forgot forgotten,freeze froze frozen,get got gotten,give gave given,
  go went gone,grow grew grown,hang hung,hear heard,hide hid hidden,hold held,index indices,keep kept,know knew known,
  lead led,leave left,lose lost,make made,mean meant,meet met,override overrode overridden,pay paid,person people,
  rebuild rebuilt,rewrite rewrote rewritten,run ran,say said,see saw seen,sell sold,send sent,shoot shot,show shown,
  sing sang sung,sleep slept,speak spoke spoken,spend spent,stand stood,stick stuck,take took taken,teach taught,
  tell told,think thought,throw threw thrown,understand understood,undo undid undone,wear wore worn,win won,
  write wrote written`
  .split(',')
  .map((forms) => forms.trim().split(' '));

export const formsOf = (word: string): string[] => IRREGULAR.find((forms) => forms.includes(word)) ?? [word];

export const MONTHS = 'january february march april may june july august september october november december'.split(
  ' ',
);
export const WEEKDAYS = 'sunday monday tuesday wednesday thursday friday saturday'.split(' ');

export const ASKS_FOR_TIME = /^\W*(when|how long|(in )?(what|which) (year|month|week|day|date))\b/i;
export const TELLS_TIME = new RegExp(
  `\\b(yesterday|today|tonight|tomorrow|ago|recently|since|(last|next|this) (night|morning|week|month|year)|weekend|` +
    `(day|week|month|year)s|(19|20)\\d\\d|${[...WEEKDAYS, ...MONTHS.filter((month) => month !== 'may')].join('|')})`,
  'i',
);
