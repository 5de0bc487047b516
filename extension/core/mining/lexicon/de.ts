import type { Lexicon } from './cues.js';

export const de: Lexicon = {
  narration:
    '^ich werde|^jetzt werde|lass mich|lassen sie mich|^ich schaue|^ich prüfe|^schauen wir|^zuerst|^nun werde|^jetzt prüfe',
  chatter: 'du hast recht|sie haben recht|entschuldig*|danke|gute frage|^hier ist|^hier sind|sag bescheid',
  leaning: '^das ist|^dies|^diese*|^dadurch|^damit',
  standing:
    'niemals|auf keinen fall|bitte nicht|bitte kein*|verwende kein*|nicht ändern|darf nicht|dürfen nicht|muss|müssen|stelle sicher|achte darauf|ab jetzt|ab sofort|bevorzuge|vermeide|behalte|^immer|bitte immer|verwende immer|nutze immer|^nie',
  wish: 'ich möchte|ich will|ich brauche|wir brauchen|soll*|bitte|kannst du|könntest du',
  goal: 'ziel|aufgabe|die idee|ich möchte eine*',
  assent: '^ja|^gerne|^einverstanden|^mach das|^passt',
  persists:
    'immer noch|noch immer|weiterhin|gleiche* fehler|selbe* fehler|gleiche* problem|nicht geholfen|nicht funktioniert|nichts geändert|keine änderung|hilft nicht|unverändert|besteht weiter*',
  failure: 'fehler*|fehlgeschlagen|schlägt fehl|funktioniert nicht|geht nicht|kaputt|absturz|stürzt',
  attempt: 'versucht|versuch|ansatz|probiert|ausprobiert',
  futile:
    'nicht funktioniert|nicht geholfen|nichts gebracht|wird nicht funktionieren|keine wirkung|rückgängig gemacht|verworfen|sackgasse|zurückgenommen',
  cause: 'ursache*|verursacht|das problem ist|das problem war|der grund|liegt an|liegt daran|lag an|lag daran|wegen',
  reason: 'weil|denn|sodass|zu vermeiden|damit',
  choice: 'entschied*|entscheidung*|statt|anstatt|anstelle|gewählt|empfehl*|lösung|standardmäßig',
  done: 'fertig|erledigt|hinzugefügt|erstellt|implementiert|aktualisiert|entfernt|bestanden|zusammenfassung',
  fixed: 'behoben|gelöst|korrigiert|sollte jetzt|funktioniert jetzt',
  open: 'nächste* schritt*|noch nicht|noch offen|ausstehend*|fehlt noch|verbleibend*|blockiert',
  deferred: 'später|verschoben|zurückgestellt|vorerst',
  offer: 'soll ich|möchtest du|möchten sie|wenn du willst|wenn du möchtest',
  hedge: 'vielleicht|möglicherweise|vermutlich|könnte|^falls|^wenn|zum beispiel',
  trap: 'wichtig|achtung|vorsicht|funktioniert nur|erfordert|einschränkung*|berechtigung*',
  temporary: 'vorübergehend|temporär*|testweise',
  asks: '^warum|^wieso|^wie|^was ist|^welche*|^wo|^gibt es',
  fleeting: 'derzeit|aktuell|momentan|bisher|ich sehe|^moment|diesmal',
  chore: 'weiter|prüfe|erkläre|zeig mir|sag mir',
  source: 'fehler*|ausgabe|seite|sagt|schreibt|antwort|meldung',
  objects: '^nein|^falsch|ich sagte|warum hast du|^eigentlich',
  contrast: 'sondern|aber nicht|statt|obwohl|nicht mehr',
  points: 'dies|diese*|oben|unten',
  continuing: '^aber|^deshalb|^daher|^dann|^jedoch',
  undid: 'rückgängig gemacht|zurückgenommen|rückgängig',
  plan: 'plan|vorschlag|vorschläge|option|optionen|ich werde|wir werden|wir können|wir müssen|du kannst|schritt|schritte|fragen|^teste|^öffne|^prüfe',
  lasting: 'niemals|^nie|^immer|bitte immer|ab jetzt|ab sofort|jedes mal|künftig',
  removal: 'entfern*|ersetz*|gelöscht|umbenannt|nicht mehr|anstatt|statt',
  negation: 'nicht|kein*|nie|ohne',
  praise: 'funktioniert jetzt|hat funktioniert|perfekt|^super|^prima|danke',
  decides: 'entschied*|entscheidung|gewählt|bewusst|absichtlich',
  wavers: '^moment|^warte|^eigentlich|seltsam',
  vague: 'hier|dort|dasselbe|der fehler|das problem',
  puffery: 'professionell*|perfekt*|ausgezeichnet*|hervorragend*|elegant*|modern*|gute idee',
  prompts:
    '^lade|^starte|^teste|^öffne|^klicke|^probier*|^bitte|du solltest jetzt|sie sollten jetzt|du kannst jetzt|sie können jetzt|erwartetes ergebnis',
  promise: 'sollte jetzt|sollten jetzt|sollte nun|sollte funktionieren',
  stopWords:
    'der die das den dem ein eine einen einem einer und oder ist sind war wird werden wurde nicht mit von zu zum zur für auf aus bei im ich du wir sie es auch noch nur jetzt dass wenn wie hat habe haben kann sich als nach',
};
