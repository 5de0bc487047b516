import type { Lexicon } from './cues.js';

export const fr: Lexicon = {
  narration: '^je vais|^maintenant je|laissez-moi|laisse-moi|^vérifions|^voyons|^je vérifie|^je regarde|^commençons',
  chatter: "vous avez raison|tu as raison|désolé*|merci|bonne question|n'hésite*|^voici",
  leaning: "^cela|^ça|^ceci|^ce|^cette|^c'est|^ils|^elle",
  standing:
    "toujours utiliser|utilise toujours|jamais|n'utilise*|ne touche*|ne modifie*|ne fais|je ne veux pas|il faut|ne doit|assure-toi|assurez-vous|désormais|à partir de maintenant|je préfère|évite*|garde|obligatoire*",
  wish: "je veux|je voudrais|j'aimerais|j'ai besoin|doit|devrait|peux-tu|pouvez-vous|s'il te plaît|s'il vous plaît",
  goal: "objectif*|l'objectif|le but|l'idée|je veux créer",
  assent: "^oui|^d'accord|^vas-y|^allez-y",
  persists:
    "toujours aucun*|toujours le problème|encore la même|toujours pas|toujours la même|toujours le même|même erreur|même problème|n'a pas marché|n'a pas fonctionné|rien n'a changé|n'a rien changé|toujours rien|toujours pareil|toujours l'erreur|ne change rien|persiste|même résultat|toujours présent*",
  failure: "erreur*|l'erreur|échou*|échec*|ne fonctionne pas|ne marche pas|cassé*|plante|problème*|impossible",
  attempt: "essayé|tenté|tentative*|approche|l'approche",
  futile:
    "n'a pas marché|n'a pas fonctionné|ne fonctionnera pas|n'a rien changé|sans effet|j'ai annulé|abandonné*|une impasse",
  cause:
    "cause racine|la cause|causé*|le problème est|le problème était|le problème vient|la raison|à cause de|dû à|c'est pourquoi",
  reason: "parce que|parce qu'il|puisque|afin de|pour éviter|pour que",
  choice: 'décid*|décision*|au lieu de|plutôt que|choisi*|recommand*|par défaut|stratégie',
  done: "terminé*|ajouté*|créé*|implémenté*|mis à jour|supprimé*|passent|résumé|j'ai créé|j'ai mis|j'ai ajouté|améliorations apportées",
  fixed: 'corrigé*|résolu*|devrait fonctionner|fonctionne maintenant|réessaye*',
  open: 'prochaine étape|prochaines étapes|reste à|restant*|pas encore|à faire|en attente|bloqué*',
  deferred: "plus tard|reporté*|hors périmètre|ultérieurement|pour l'instant",
  offer: 'veux-tu que|voulez-vous que|souhaitez-vous|si tu veux|si vous voulez',
  hedge: 'peut-être|probablement|il se peut|par exemple|pourrait',
  trap: 'attention|ne fonctionne que|nécessite|à noter',
  temporary: 'temporaire*|débog*',
  asks: "^pourquoi|^comment|^est-ce|^qu'est-ce|^quel*|^où",
  fleeting: "actuellement|pour le moment|jusqu'ici|je vois|^attendez|cette fois",
  chore: 'continue|vérifie|explique|montre-moi|dis-moi',
  source: "erreur|l'erreur|sortie|dit|écrit|réponse",
  objects: "^non|j'ai dit|je t'ai dit|pourquoi as-tu|^en fait",
  contrast: 'et non|mais pas|au lieu de|plutôt que|bien que|seulement',
  points: 'ça|cela|ceci|ci-dessus|ci-dessous',
  continuing: '^mais|^donc|^cependant|^alors',
  undid: "j'ai annulé|^annule|reviens en arrière",
  plan: 'plan|proposition*|je propose|suggestion*|option|options|je vais|nous allons|nous devons|nous pouvons|vous pouvez|étape*|questions|^ajouter|^créer|^ouvrez|^essayez|^lancez|pour utiliser|pour tester',
  lasting: 'toujours utiliser|utilise toujours|jamais|désormais|à partir de maintenant|à chaque fois',
  removal: 'supprim*|remplac*|retiré*|annulé*|renomm*|au lieu de',
  negation: 'pas|jamais|aucun*|sans',
  praise: 'ça marche|ça fonctionne|parfait|^super|merci',
  decides: 'décid*|décision|choisi*|opté|volontairement',
  wavers: "^attendez|^attends|^en fait|c'est étrange|c'est bizarre",
  vague: "ça|cela|ici|le même|l'erreur|le problème",
  puffery: 'professionnel*|parfait*|excellent*|magnifique|élégant*|moderne|robuste|bonne idée',
  prompts:
    '^rafraîchis*|^recharge*|^redémarre*|^teste|^testez|^ouvre|^ouvrez|^clique*|^colle|^collez|^allez|vous devriez voir|tu devrais voir|vous pouvez maintenant|tu peux maintenant|résultat attendu',
  promise: 'devrait maintenant|devraient maintenant|devrait fonctionner|devrait marcher',
  stopWords:
    "le les une des du et est sont dans pour par sur avec sans qui ne pas ce cette ces il elle je nous vous au aux plus très déjà maintenant été être avoir fait c'est j'ai tout tous donc aussi",
};
