import type { Lexicon } from './cues.js';

export const es: Lexicon = {
  narration:
    '^voy a|^vamos a|^ahora voy|^ahora vamos|déjame|permíteme|^primero voy|^necesito revisar|^estoy|^revisando',
  chatter:
    'tienes razón|tiene razón|disculp*|lo siento|gracias|buena pregunta|avísame|^aquí está|^aquí tienes|dime si|pruébalo',
  leaning: '^esto|^eso|^ese|^esa|^estos',
  standing:
    'siempre|nunca|jamás|no uses|no hagas|no cambies|no toques|no modifiques|no quiero|no debe*|no hace falta|tiene que|tienen que|asegúrate|asegurate|a partir de ahora|de ahora en adelante|prefiero|evita|mantén|recuerda|obligatori*',
  wish: 'quiero|quisiera|me gustaría|necesito|necesitamos|debe*|por favor|puedes|podrías|podemos',
  goal: 'objetivo*|la idea|quiero crear|quiero hacer|propósito',
  assent: '^sí|^vale|^dale|^claro|^de acuerdo|^adelante|^hazlo|^opción',
  persists:
    'sigue sin|siguen sin|sigue igual|sigue fallando|sigue saliendo|sigue dando|sigue apareciendo|todavía no|aún no|aun no|mismo error|mismo problema|no funcionó|no funciono|no sirvió|nada cambió|sigue el|sigue con|sigue pasando|sigue mostrando|sigue siendo|persiste|aún sigue|todavía sigue|sigo sin|sigo viendo|sigo teniendo|todavía aparece*|todavía sale|aún aparece*|aún sale|sigue sucediendo|sigue ocurriendo|sigue estando|sigue lo mismo|siguen apareciendo|siguen saliendo|sigue habiendo|sale lo mismo|no se solucionó|no se arregló|no cambió nada|no ha funcionado',
  failure: 'errores|falla*|fallo*|falló|no funciona|no puede|no se puede|roto|rompe*|rechaz*|bloque*|incorrect*',
  attempt: 'intenté|intentamos|intento|probé|probamos|enfoque|solución anterior',
  futile:
    'no funcionó|no va a funcionar|no funcionará|no sirvió|no resolvió|sin efecto|inviable|revertí|descartad*|he revertido|deshice|no ayudó|no solucionó|no ha funcionado|empeoró',
  cause:
    'causa raíz|la causa|causad*|el problema es|el problema era|el problema está|la razón es|la razón por|el motivo|debido a|se debe a|se debía a|por eso',
  reason: 'porque|ya que|para evitar|para que|puesto que|dado que',
  choice: 'decisión|en lugar de|en vez de|elegí|opté|recomiend*|solución|por defecto|estrategia',
  done: 'listo|hecho|completad*|agregad*|agregué|añadid*|añadí|cread*|creé|actualizad*|actualicé|eliminad*|implementé|pasan|resumen',
  fixed:
    'corregid*|corregí|arreglad*|arreglé|solucionad*|resuelt*|debería funcionar|ahora funciona|prueba de nuevo|apliqué|he corregido',
  open: 'próximo paso|próximos pasos|siguiente paso|siguientes pasos|pendiente*|faltan|queda por|por hacer|sin implementar',
  deferred: 'más adelante|más tarde|en el futuro|pospuest*|para después|fuera del alcance|por ahora',
  offer: 'quieres que|te gustaría que|deseas que|si quieres|prefieres',
  hedge: 'quizá*|tal vez|puede que|posiblemente|probablemente|por ejemplo|parece|creo que',
  trap: 'ojo|ten en cuenta|limitación|solo funciona|permiso*|requiere|no soporta|no admite',
  temporary: 'temporal|temporalmente',
  asks: '^qué|^por qué|^cómo|^cuál|^dónde',
  fleeting: 'actualmente|en este momento|hasta ahora|veo que|^espera|todavía|esta vez',
  chore: 'continúa|revisa|verifica|explica|muéstrame|dime',
  source: 'errores|salida|dice|dijo|escribió|respuesta|mensaje',
  objects: '^incorrecto|te dije|te pedí|por qué has|^en realidad',
  contrast: 'y no|pero no|sino|en lugar de|en vez de|aunque',
  points: 'esto|eso|ese|esa|esos|esas|arriba|abajo',
  continuing: '^pero|^entonces|^sin embargo|^por lo tanto|^así|^y',
  undid: 'revertí|he revertido|deshice|^revierte|^deshaz|déjalo como estaba|dejalo como estaba',
  plan: 'plan|propuest*|sugerencia*|sugiero|opción|opciones|alternativa*|voy a|vamos a|podemos|necesitamos|paso|pasos|preguntas|^agregar|^añadir|^crear|^actualizar|^eliminar|^prueba|^ejecuta|^abre|cómo probar|puedes probar|mejoras',
  lasting: 'siempre|nunca|jamás|a partir de ahora|de ahora en adelante|cada vez',
  removal: 'elimin*|reemplaz*|quité|revert*|borré|renombr*|ya no|en lugar de|en vez de',
  negation: 'nunca|ningún|ninguna|sin|tampoco',
  praise: 'ya funciona|funcionó|perfecto|excelente|genial|muy bien|gracias',
  decides: 'decidí|decidimos|decisión|elegí|elegimos|opté|optamos|a propósito',
  wavers: '^espera|^un momento|^en realidad|es extraño|es raro',
  vague: 'ello|ellos|ahí|allí|aquí|lo mismo|el mismo|el error|el problema',
  puffery: 'profesional*|perfect*|excelente*|increíble|elegante|bonito|hermos*|modern*|genial|buena idea',
  prompts:
    '^refresca|^recarga|^reinicia|^prueba|^abre|^haz clic|^ve a|^entra|^visita|^pega|^selecciona|^solo refresca|ahora deberías|deberías ver|verás|ya puedes|ahora puedes',
  promise: 'ahora debería*|debería funcionar|debería verse|ahora sí debería*|ya debería*',
  stopWords:
    'el la los las un una unos del al en con sin y es son fue hay lo le les te su sus tu mi pero más muy ya aún ahora esto eso ese esa yo voy puede también cuando donde aquí entonces todo todos hacer qué sí',
};
