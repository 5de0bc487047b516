// How a user or an agent words what came of a change.
import { sign } from './phrases.js';

/** Too common to be a cue: it tells of a fault only where the rest of the sentence repeats one. */
export const still = sign(
  'still(?! (?:want|need|think|like|should|have to|works?|working|good|fine|be)(?!\\w))',
  'ainda(?! (?:precis|quer|falta|bem))|continuam?|todav[ií]a(?! (?:falta|quiero))|siguen?|aun as[ií]|vẫn',
  '还是(?:[^^]{0,12}[的啊了]$|[^，。]{0,2}[不没])|依然|仍然',
);

export const supposes = sign(
  'if|unless|in case|^(?:mas |pero |e |y )?s[ei]|caso|wenn|falls|если|nếu',
  '如果|もし|만약',
);

/** A whole reply that says no more than that it failed. */
export const bareFailure = sign(
  "^(?:(?:no|nope|ok|hmm|it|it's|its|this|that|is)\\W+){0,3}(?:not work(?:ing)?|(?:does|do)(?:n't| not) work|failed|nothing happen(?:s|ed))|^nope\\W{0,3}$",
  '^(?:n[aã]o (?:funciona|foi|deu)|no (?:funciona|sirve)|(?:[cç]a )?(?:ne )?(?:marche|fonctionne) pas|(?:geht|funktioniert) nicht|не работает|(?:không|ko|k) được)',
  '^(?:不行|没反应|不好使|没改好)|没有?变化?[呢啊]?$|^(?:動きません|ダメです)|^안 ?(?:돼|되|됩)',
);

/** The change did some good, or the fault is now another. */
export const progressed = sign(
  'progress|(?:new|different|another) (?:error|issue|problem)|(?<!no |even |or |a )(?:better|closer)(?! (?:approach|solution|way|fix|error|to|understand))|almost|partial*|(?:now|that|it) (?:works|worked)|works now|(?:fix|fixes|change|changes) (?:is |are )?work(?:ed|ing)|is (?:now )?fixed|error (?:has )?changed|some of|a few',
  'agora (?:foi|funciona)|deu certo|melhorou|quase|progresso|(?:outro|novo) erro|ya funciona|mejoró|casi|(?:otro|nuevo) error',
  "c'est mieux|presque|(?:autre|nouvelle) erreur|besser|лучше|почти|(?:другая|новая) ошибка|lỗi (?:khác|mới)|đỡ hơn",
  '好多了|好一些|有进展|新的错误|好了[，,]|別のエラー|良くなり|다른 (?:오류|에러)|나아졌',
);

/** The agent found more places that need the same change. */
export const incomplete = sign(
  "i (?:missed|forgot|overlooked|only (?:fixed|updated|changed))|(?:another|other|more|remaining|second) (?:places?|instances?|occurrences?|references?|spots?)|(?:fix|change) (?:was|is) (?:correct|right|incomplete)|same (?:fix|change) (?:to|in|for)|(?:wasn't|isn't|not) enough",
  'esqueci|faltou|outros? lugar*|se me pasó|olvidé|me faltó|otros? lugar*|oublié|übersehen|vergessen|пропустил|забыл|bỏ sót|quên',
  '遗漏|漏掉|漏了|其他地方|見落と|漏れ|놓쳤|빠뜨',
);

/** The fault shows in a second place, which says nothing against its cure in the first. */
export const elsewhere = sign(
  '(?<!still ~ )same (?:issue|problem|thing|error|bug) (?:\\w+ )?(?:with|for|on|in) (?:the|other|all|another)',
  'mesm[oa] (?:coisa|problema|erro) (?:com|n[oa])|mismo (?:problema |error )?(?:con|en)|même problème (?:avec|sur|pour)',
);

/** The change never ran. */
export const neverRan = sign(
  "(?:browser|build|stale|old) cache|cached|caching issue|hard refresh|(?:needs? (?:to be |a |to )?|not (?:been )?|n't (?:been )?|forgot to )(?:restart|rebuil|reload|redeploy|deploy|save|appl(?:y|ied)(?! to))*|(?:old|stale|outdated|previous) (?:code|version|build|binary|bundle|process|image)|my (?:bad|fault)|never ?mind|nvm",
  'cache do navegador|em cache|vers[aã]o antiga|n[aã]o foi (?:aplicad|salv)*|caché|versión (?:antigua|vieja)|no se (?:aplic|guard)*|ancienne version|alte version|кэш*|кеш*|стар* верси*',
  '缓存|旧版本|没有重启|未重启|没有保存|キャッシュ|캐시',
);

/** The agent takes a change back, or says that it will. */
export const takesBack = sign(
  "(?:let me|let's|i'll|i will|i should|i need to|i'm|i|i've|i have) (?:just |also )?(?:revert*|restor*|undo*|roll* back|back* out)|^revert(?:ed|ing)",
  '(?:vou|vamos|deixe-me) (?:reverter|restaurar|desfazer)|reverti|(?:voy a|vamos a) (?:revertir|restaurar|deshacer)|revertí|je vais annuler|rückgängig|откач*|откатил*|hoàn tác',
  '回滚|撤销|恢复到之前|元に戻し|되돌리|되돌렸|롤백',
);

/** Only an attempt can fail to help. */
export const didNotHelp = sign(
  "(?:did|does)(?:n't| not) (?:\\w+ly )?(?:help|fix|solve|resolve)|made (?:no difference|(?:it|things) worse)|backfired|was (?:a dead end|the wrong approach)",
  "n[aã]o (?:resolveu|adiantou|ajudou)|no (?:sirvió|resolvió|ayudó|solucionó)|n'a rien changé|nicht geholfen|nichts gebracht|не помог*",
  '未能解决|没有解决|行不通|(?:之前|刚才)?失败的方案|効果がありませんでした|효과가 없었',
);

/** Said of a feature, this reports a bug. */
export const didNotWork = sign(
  "did(?:n't| not) work|had no effect|(?:was|is) never going to work|(?:wasn't|was not) (?:viable|feasible)",
  "n[aã]o (?:funcionou|deu certo)|no (?:funcionó|ha funcionado)|n'a pas (?:marché|fonctionné)|nicht funktioniert|не сработал*|không (?:hiệu quả|có tác dụng)",
  '没有效果|没效果|不起作用|うまくいきませんでした',
);

export const blames = sign(
  "broke|caus(?:ed|ing)|introduced (?:a|an|the|this)|(?:was|is) (?:wrong|incorrect|flawed|a mistake|too \\w+)|failed|(?:didn't|did not|doesn't|isn't|wasn't) work(?:ing)?",
  'quebrou|causou|estava errad[oa]|rompió|causó|era incorrect[oa]|a cassé|a causé|verursacht|сломал*|вызвал*|неверн*|gây ra',
  '导致|有问题|是错误的|失效|原因で|문제를 일으',
);

/** Not "no problem", nor "no, leave it". */
export const saysNo = sign(
  "^(?:no|nope|n[aã]o|non|nein|нет|không)(?=[,.!]| (?:don't|do not|i meant|i want|not|that's not) )(?!\\W+(?:thanks|need|leave|keep|just|(?:it's|that's|this is) (?:fine|ok*|good)))|^(?:that's|that is|this is) not what|^i meant",
  '^(?:不对|不是这样|不是[，,]|違います|違う|そうではなく|아니[,요야])',
);

/** The user will not have the way in which it was done. */
export const rejects = sign(
  "(?:i|we) (?:really )?(?:don't|do not) (?:like|want)|(?:don't|do not|stop) us(?:e|ing)|no good|not what i (?:asked|want*|meant)|(?:wrong|bad) (?:approach|idea)|hacky?|not (?:a )?workaround|get rid of|why did you (?:add|use|change|remove)",
  "n[aã]o (?:gostei|quero|use)|gambiarra|no (?:me gusta|quiero|uses)|je (?:ne veux|n'aime) pas|gefällt mir nicht|не (?:нравится|надо|используй)|костыл*|không (?:thích|muốn)|đừng dùng",
  '不要用|不要使用|不喜欢|不好看|不是我想要|使わないで|やめて|사용하지 마|마음에 안',
);

/** The attempt tested a guard, and its failure is the good outcome. */
export const meantToFail = sign(
  'as (?:expected|intended|designed|it should)|correctly (?:reject|refus|block|ignor|den|fail)*|(?:invariant|guard|check|rule) (?:still )?(?:holds|held)',
  'como (?:esperado|se esperaba)|comme prévu|wie erwartet|как и ожидалось',
  '符合预期|想定通り|예상대로',
);
