/**
 * VS Code translates its tool lines and rewords them between releases. So a line is known by its shape, and these stems
 * only tell lines of one shape apart. Each list runs: English and the Romance languages, German, Russian, Polish,
 * Czech, Turkish, Chinese, Japanese, Korean.
 */
const anyOf = (stems: string): RegExp => new RegExp(stems.trim().split(/\s+/).join('|'), 'iu');

export const CREATE = anyOf(
  'creat cread creando crearon créé créat criad criand criou erstell созда utworz tworz vytvo vytvá oluştur 创建 建立 作成 만들 만듦 생성',
);
export const CHANGE = anyOf(`
  replac reemplaz remplac substitu sostitu [eé]dit modifi updated patch parche correctif
  ersetz bearbeit замен редакт исправлени zastęp zastąp zamie edyt edyc nahra[dz] úprav değiştir düzenle yama
  替换 取代 编辑 編輯 修补 修補 置換 置き換 編集 パッチ 바꾸 바꿈 편집 패치`);
export const UPDATE = anyOf('a[ck]?tuali[sz] à\\sjour aggiorn обновл güncel 更新 업데이트');
export const USING = anyOf(
  'using usando uso\\sd utili[sz]a[nt] utilizzo verwend использ używ użyci použ kullanıl 使用 사용',
);
export const SEARCH = anyOf(
  'search busc búsq cherch pesquis ricerc cercat such поиск szuka hled aran arama 搜索 搜尋 検索 검색',
);
export const RESULT = anyOf(`
  r[eéi]sult match coincid co?rr[ei]spond ergebnis übereinstimm treffer результат совпад соответств wynik dopasow
  výsled shod sonuç eşleş 结果 結果 匹配 相符 一致 결과 일치`);
export const DONE = anyOf(
  'complet termin conclu finaliz abgeschlossen заверш выполнен ukończ zakończ dokonč tamamlan 完成 完了 완료',
);
export const TODOS = anyOf(`
  to-?do.?list tareas tâches tarefas attività aufgaben задач zadań úkol yapılacak 待办 待辦 タスク 할\\s일`);
export const CHANGES = anyOf(`
  cambios modifications changements alterações modifiche änderungen изменения zmian změny değişiklik 更改 變更 変更 변경`);
export const OPTIMIZE = anyOf('op?t?timi[sz] оптимиз optymaliz optimaliz 优化 最佳化 最適化 최적화');
export const TOOL = anyOf('tool herramient outil ferrament strument инструмент narzędz nástroj 工具 ツール 도구');
