const words = (text: string): string[] => text.trim().split(/\s+/);

/** Words that say nothing about an approach. */
export const STOP_WORDS = words(`
a an the and or but nor of in on at to for from by with into onto over under as via per than then so that this these
those it its is are was were be been being am do does did done doing have has had having i we you they he she me us my
our your their them there here what which who when where while why how if whether because since can could should would
will shall may might must let lets s t ll d re ve m just simply maybe perhaps also too very really quite much some any
again about around through across between within up down out back instead rather try tried trying use used using
make making made want need going go goes went think idea plan propose see like something thing stuff way approach
please first now still already only even both other another such same own bit little lot not no don doesn didn
isn won never without stop avoid switch move replace swap migrate put give take have set change adopt apply
el la los las de del en un una y con para por que le les des du et pour der die das und mit zu den ein eine o os um uma
用 把 在 给 加 的 了 和 对 让
al se lo su es si voy vou vamos da dos com em na ao je vais dans sur avec au ich werde wir auf im von dem usar utiliser
`);

/** Words that nearly any approach could hold. */
export const WEAK_WORDS = words(`
add run new fix work code app application project system service file data value call function method class test user
issue problem bug error logic support handle implement create get time case part step level side based mode default
simple proper current existing whole all every each entire single one two three few several many number count size
config configuration setting option parameter flag version library package tool script second minute hour ms day kb mb gb
start end top inside front behind keep store load read write send check wrap request response page item object type
large big small high low long short fast good better right direct directly main local hold acquire configure manual manually build server client
`);

/** Verbs that open the purpose of a change, as in "… to fix the timeout". */
export const PURPOSE_VERBS = words(`
fix solve resolve address cure stop prevent avoid reduce cut lower speed improve make get keep handle deal work mitigate
eliminate remove ensure guarantee help allow let save shrink boost increase raise survive cope combat fight counter
stabilize stabilise hide mask smooth tame tackle silence suppress satisfy protect debug diagnose find see catch detect
free fit bring meet achieve recover support absorb dodge kill end clear unblock relieve ease limit minimize accelerate
repair correct investigate stay beat break force give
`);

/** Chinese, Japanese and Korean words for the commonest meanings. */
export const TRANSLATIONS = `
increase: 增加, 增大, 提高, 调大, 调高, 加大, 延长, 扩大, 増やす, 増やし, 上げ, 延ば, 大きく, 늘리, 증가
decrease: 减少, 减小, 降低, 调小, 调低, 缩短, 缩小, 減らす, 減らし, 下げ, 短く, 小さく, 줄이, 감소
enable: 启用, 开启, 打开, 添加, 有効, 追加, 활성화, 추가
disable: 禁用, 关闭, 关掉, 删除, 移除, 去掉, 無効, 削除, 비활성화, 제거
upgrade: 升级, アップグレード, 업그레이드
downgrade: 降级, 回滚, 回退, ダウングレード, 롤백
cache: 缓存, 快取, キャッシュ, 캐시
retry: 重试, リトライ, 再試行, 재시도
timeout: 超时, タイムアウト, 타임아웃
restart: 重启, 再起動, 재시작
index: 索引, インデックス, 인덱스
database: 数据库, データベース, 데이터베이스
memory: 内存, メモリ, 메모리
lock: 加锁, ロック
poll: 轮询, ポーリング, 폴링
queue: 队列, キュー
thread: 线程, スレッド, 스레드
connection: 连接, 接続, コネクション, 연결
`;

/** The same for Spanish, Portuguese, French and German, without accents. */
export const EUROPEAN = `
increase: aumentar, subir, incrementar, ampliar, elevar, augmenter, erhohen, vergrossern, mas, mais
decrease: reducir, bajar, disminuir, reduzir, diminuir, baixar, reduire, diminuer, baisser, verringern, senken, reduzieren, menos
enable: activar, habilitar, anadir, agregar, ativar, adicionar, activer, ajouter, aktivieren, hinzufugen
disable: desactivar, deshabilitar, quitar, eliminar, desativar, remover, desactiver, supprimer, deaktivieren, entfernen
upgrade: actualizar, atualizar, mettre a jour, aktualisieren
retry: reintentar, repetir, reessayer, wiederholen
restart: reiniciar, redemarrer, neu starten
database: base de datos, banco de dados, base de donnees, datenbank
memory: memoria, memoire, speicher
test: prueba, teste
`;
