// How an agent words a change: one that it made, one that it is about to make, and one that it advises.
import { sign } from './phrases.js';

const EN_PAST =
  'added|removed|replaced|changed|switched|moved|updated|modified|set|increased|decreased|reduced|raised|lowered|bumped|disabled|enabled|wrapped|converted|rewr(?:ote|itten)|refactored|adjusted|implemented|applied|introduced|pinned|upgraded|downgraded|installed|reinstalled|renamed|commented out|forced|swapped|deleted|simplified|restructured|reordered|configured|corrected|used|made|cleared|extended|dropped|patched|injected|created|guarded|mapped|reworked|redesigned|tweaked|tightened|loosened|widened|capped|limited|restricted|hardcoded|inlined|extracted|separated|migrated|stripped|overrode|overridden|turned (?:on|off)|gave|put|reverted ~ back to';
const EN_PLAIN =
  'add|remove|replace|change|switch|move|update|modify|set|increase|decrease|reduce|raise|lower|bump|disable|enable|wrap|convert|rewrite|adjust|implement|apply|pin|upgrade|downgrade|install|reinstall|rename|comment out|force|swap|delete|simplify|configure|use|make(?! sure)|clear|extend|drop|patch|pass';
const EN_GERUND =
  'adding|removing|replacing|changing|switching|moving|updating|modifying|setting|increasing|decreasing|reducing|raising|lowering|bumping|disabling|enabling|wrapping|converting|rewriting|adjusting|implementing|applying|pinning|upgrading|downgrading|installing|reinstalling|renaming|commenting out|forcing|swapping|deleting|using|making(?! sure)|clearing|passing';
const PT_PLAIN =
  'atualizar|adicionar|remover|substituir|trocar|mudar|alterar|mover|aumentar|reduzir|desativar|desabilitar|ativar|usar|forçar|ajustar|aplicar|definir|configurar|envolver|injetar';
const ES_PLAIN =
  'actualizar|agregar|añadir|quitar|eliminar|reemplazar|cambiar|mover|aumentar|reducir|desactivar|activar|usar|forzar|ajustar|aplicar|configurar|modificar';
/** The start of a sentence, or of what follows its label. */
const START = '(?:^|(?<=[:：—–] |- ))';

export const madeChange = sign(
  `(?:(?:i|we)(?:'ve| have)? (?:\\w+ly |also |now |just |then )?|i ~ and (?:\\w+ly )?|${START}(?:also |\\w+ly )?)(?:${EN_PAST})(?!:)`,
  `(?:fixed|solved|resolved|addressed) ~ ~ by (?:\\w+ly )?(?:${EN_GERUND})|the (?:fix|solution|change) (?:was to|uses|adds|sets|replaces|removes)|(?<!(?:since|because|as) \\w+ )now (?:it )?(?:\\w+ly )?(?:uses|calls|passes|sets|awaits|waits for|(?:deep-)?merges|retries|falls back)`,
  '(?:has|have) been (?:added|removed|replaced|changed|moved|increased|reduced|disabled|wrapped)',
  'adicionei|removi|substituí|troquei|mudei|alterei|movi|aumentei|reduzi|desativei|desabilitei|ativei|usei|forcei|ajustei|apliquei|configurei|coloquei|atualizei|implementei|reescrevi|modifiquei|agora usa',
  `${START}(?:adicionad|removid|substituíd|alterad|trocad|mudad|renomead|agregad|añadid|eliminad|cambiad)[oa]s?`,
  'agregu[eé]|añad[ií]|quité|eliminé|reemplacé|cambié|moví|aumenté|reduje|desactivé|activé|usé|forcé|ajusté|apliqué|configuré|puse|actualicé|implementé|modifiqué|borré|ahora usa',
  `he (?:agregado|añadido|quitado|eliminado|reemplazado|cambiado|movido|aumentado|ajustado|actualizado|modificado|implementado)|acabo de (?:${ES_PLAIN})`,
  "j'ai (?:\\S+ )?(?:ajouté|supprimé|retiré|remplacé|changé|modifié|déplacé|augmenté|réduit|désactivé|activé|utilisé|forcé|ajusté|mis)",
  'hinzugefügt|entfernt|ersetzt|geändert|umgestellt|verschoben|erhöht|deaktiviert|angepasst',
  '(?:добавил|убрал|удалил|заменил|изменил|перен[её]с|увеличил|уменьшил|отключил|включил|обновил|переписал|обернул|поменял)[аи]?|(?:добавлен|замен[её]н|убран|удал[её]н)[аоы]?',
  '(?:đã|vừa) (?:sửa lại|thêm|gỡ|bỏ|xóa|xoá|thay|đổi|chuyển|tăng|giảm|tắt|bật|vô hiệu|bọc|dùng|cập nhật|chỉnh)',
  '(?:添加|增加|移除|删除|去掉|替换|修改|调整|禁用|启用|设置|改用|更新|使用)了|(?:我|已)[^，。]{0,30}(?:改为|改成|换成|替换为|设置为|调整为)|已(?:添加|移除|删除|禁用)|(?:^|[:：] ?)(?:[将把`][^，。]{1,50}(?:改为|改成|替换为|调整[为到]|增加到|减少到)|\\S+ ?改[为成]|通过[^，。]{0,30}(?:添加|设置)|使用[^，。]{1,40}(?:替代|代替))',
  '(?:追加|削除|変更|置換|設定|無効に|有効に|調整|移動|ように(?:修正)?)しました|置き換えました|(?:を追加|を削除|に変更)。?$',
  '(?:추가|제거|삭제|변경|교체|설정|조정|적용|비활성화|도록 수정)(?:했|하였)|바꿨',
);

export const intendsChange = sign(
  `(?:let me|let's|i'll|i will|we'll|i'm going to|(?:i|we) need to|(?:fix|solution) is to) (?:also |now |just |try to )?(?:${EN_PLAIN})`,
  `(?:(?:let me|let's|i'll|i will|we can|we'll) (?:fix|try|solve|resolve|address) ~ ~ by|(?:let me|let's|i'll) try|i'm(?: now)?) (?:${EN_GERUND})|^(?:${EN_GERUND})(?=.+:$)`,
  `(?:vou|vamos|precisamos|preciso|solução é) (?:tentar )?(?:${PT_PLAIN})`,
  `(?:voy a|vamos a|necesitamos|solución es) (?:${ES_PLAIN})`,
  '(?:je vais|nous allons|il faut) (?:ajouter|supprimer|remplacer|changer|modifier|désactiver|utiliser|forcer)',
  'добавлю|уберу|заменю|изменю|отключу|добавим|заменим|изменим',
  'sẽ (?:thêm|gỡ|bỏ|xóa|thay|đổi|chuyển|tắt|dùng)',
  '(?:让我|我来|我将|我们需要|我们可以)[^，。]{0,30}(?:添加|增加|移除|删除|替换|改为|改成|改用|禁用)',
  '(?:追加|削除|変更)します|(?:추가|제거|변경|교체)하겠습니다',
);

/** An item under "I fixed it by:". */
export const listsChange = sign(`${START}(?:${EN_GERUND})`);

export const advisesChange = sign(
  `(?:${START}|(?:you need to|you should|you can|please|to fix (?:this|it),) )(?:${EN_PLAIN}|run)(?!:)|try (?:${EN_GERUND}|running)`,
  `${START}(?:adicione|remova|substitua|troque|altere|instale|rode|execute|agrega|añade|quita|borra|reemplaza|cambia|instala|ejecuta)`,
  `${START}(?:ajoute|supprime|remplace|installe|exécute)z?|${START}(?:füge|entferne|ersetze|ändere|installiere)`,
  '(?:добавь|замени|удали|установи|выполни)(?:те)?|hãy (?:thêm|xóa|thay|đổi|chạy)|bằng lệnh',
  '(?:请|尝试)[^，。]{0,20}(?:添加|删除|替换|改为|安装|运行|执行)|(?:追加|変更|実行)してください|(?:추가|변경|실행)(?:해 ?주|하|해 ?보)세요',
);

/** "Updated render() in view.ts" does not say how. */
export const namesOnlyPlace = sign(
  '^~ (?:updated|modified|changed|adjusted|atualizei|actualicé) (?:the )?\\S+(?: \\w+)?(?: (?:in|em|no|en) (?:the )?\\S+)?$',
  '(?:更新|修改|调整)了[^，。：]*(?:逻辑|代码|文件|样式|位置)。?$',
);

/** A change made on the side. */
export const onTheSide = sign(
  'also|additionally|as a bonus|while (?:i was )?at it|também|además|también|aussi|également|außerdem|также|ngoài ra|cũng',
  '另外|此外|顺便|同时|我还|ついでに|また、|또한|추가로',
);

/** One of several ways, or a lead-in without its list. */
export const isUnfinished = sign(
  '^(?:option|alternative*|opç[aã]o|opci[oó]n)|(?:include|to|with|by|following|as follows|this|these changes|seguintes?|siguientes?)$',
  '^方案|(?:如下|以下\\S{0,4})$',
);

export const triedIt = sign(
  'tried|attempted|tentei|tentamos|intent[eé]|intentamos|prob[eé]|probamos|essayé|versucht|(?:по)?пробовал*|đã thử',
  '尝试|试[过了]|試し|시도',
);

/** A way of doing something, as opposed to a feature or a symptom. */
export const namesMeans = sign(
  `fix|approach|workaround|attempt|strategy|patch|hack|shim|trick|method|solution|${EN_GERUND}|tried to (?:${EN_PLAIN})|tried (?:an?|with)`,
  `abordagem|correção|tentativa|solução|enfoque|solución|intento|${PT_PLAIN}|${ES_PLAIN}|approche|ansatz|подход*|cách`,
  '方案|方法|修改|尝试用|アプローチ|修正|방식|방법',
);

/** A change that is there to find the fault or to write it up, and was never meant to cure it. */
export const onlyProbes = sign(
  'debug*|logging|logs|console\\.\\w+|(?:log|print) statements?|diagnos*|temporar*|to (?:see|check|verify|confirm|test|isolate|understand|track)',
  '(?:add|updat|creat|mak|made|run)* ~ (?:tests?|comments?|readme|walkthrough|documentation|docs|changelog|todos?|plan|task|summary|commit)',
  '^(?:the|a|la) (?:output|search|grep|saída|salida)|depura*|temporári*|testes?|testar|pruebas?|journalisation|отлад*|логирован*|логи',
  '调试|日志|测试|文档|デバッグ|ログ[をの出]|テスト|디버[그깅]|로그[를 ]|테스트',
);

/** Words that tell of a change or a fault, and nothing of which. */
export const filler = sign(
  `${EN_PAST}|${EN_PLAIN}|${EN_GERUND}`,
  'fix*|issues?|problems?|errors?|bugs?|code|files?|components?|functions?|methods?|logic|changes|following|several|proper*|correct*|better|improve*|robust|comprehensive|complete*|successfully|necessary|solution|approach|implementation|handl*|resolve*|ensure*|try|version|simpler|different|key|main|few|configuration',
  'plz|pls|nope|nothing|happen*|persist*|igual|mesm[oa]|mism[oa]|funcion*|sigue|continua|todav[ií]a|toujours|immer|vẫn|bị|ấy|vậy',
  'arquivos?|archivos?|código|problemas?|erros?|correç*|corrig*|correc*|seguintes?|siguientes?|cambios|fichiers?|файл*|код*',
  '修改|修复|问题|代码|文件|以下|如下',
);
