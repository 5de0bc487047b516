// What systems are made of. Each line is one meaning, named by its first entry.
export const THINGS = `
timeout, time out, deadline, time limit, wait time, grace period, wait longer
ttl, expiry, expiration, expire, lifetime, max age, time to live, retention, validity
memory, ram, heap, xmx, max old space, mem, vram, sram
cpu, processor, core, vcpu, compute
gpu, cuda, graphics card, accelerator, video card
disk, storage, volume, drive, ssd, filesystem, file system
size, capacity, length, depth, width
count, number, amount, quantity
rate, frequency, speed, hz, khz, mhz, clock, baud, fps
lock, mutex, semaphore, synchronized, critical section, spinlock, rwlock, mutual exclusion, for update, flock, latch
thread, worker, process, goroutine, executor, subprocess, consumer
replica, instance, pod, node, machine, server, host, vm, box, runner
container, docker, image, dockerfile, podman
kubernetes, k8s, kube, cluster
autoscale, autoscaler, auto scale, hpa, auto scaling
load balancer, lb, elb, alb, nlb, balancer, ingress
proxy, reverse proxy, gateway, sidecar, relay
cdn, edge, cloudfront, fastly, content delivery network, akamai
sticky session, session affinity, affinity, sticky
health check, healthcheck, probe, liveness, readiness
keepalive, keep alive, heartbeat, ping
connection, conn, socket, link
websocket, web socket, ws, socket io, wss
server sent events, sse, eventsource, event stream
request, call, rpc, invocation
response, reply, result, output, answer
endpoint, route, api, handler, controller
webhook, callback, hook
queue, broker, message bus, topic, pubsub, pub sub, fifo, channel, backlog
buffer, ring buffer, circular buffer, fifo
message, event, packet, payload, datagram
job, task, cron job
database, db, datastore, rdbms, sql server
postgres, postgresql, pg, psql
mongo, mongodb
elasticsearch, elastic search, opensearch
table, relation, collection
column, field, attribute, property, col
row, record, entry, item, document, tuple
index, indices, indexes, btree, b tree, gin
query, sql, select, statement, lookup
join, eager load, select related, prefetch related
transaction, txn, tx, atomic, commit
isolation level, serializable, repeatable read, read committed
read replica, follower, secondary, standby, slave
primary, master, leader, main
materialized view, summary table, rollup table, preaggregate, pre aggregate
migration, schema change, alter table, ddl
foreign key, fk, referential
orm, object relational mapper
auth, authentication, authenticate, login, log in, sign in, signin, sso
permission, privilege, authorization, role, rbac, acl, iam, access, policy, chmod, entitlement
admin, root, sudo, superuser, administrator, privileged, elevated
token, jwt, bearer, json web token
credential, secret, password, api key, access key
tls, ssl, https, certificate, cert, x509, mtls
cors, cross origin, access control allow origin, allowed origins
csrf, xsrf
csp, content security policy
wildcard, any origin, all origins, star, asterisk
localstorage, local storage, web storage, browser storage
preferences, sharedpreferences, userdefaults, nsuserdefaults, asyncstorage
hash, digest, checksum, crc, fingerprint, sha, sha256, md5
uuid, guid, ulid, random id
id, identifier, key
config, configuration, setting, option, parameter, param, flag, knob, toggle
environment variable, env var, env, dotenv, envvar
global, singleton, shared, module level, process wide, app wide, single instance
dependency, dep, package, library, lib, module, crate, gem, sdk, plugin
lockfile, lock file, package lock, yarn lock, cargo lock
node modules, node_modules
version, release, ver
repository, repo, monorepo
directory, folder, dir, path
symlink, symbolic link, soft link
ci, pipeline, workflow, github actions, continuous integration
test, spec, testcase, suite, e2e
snapshot, golden, baseline
flaky, flake, intermittent, sporadic, nondeterministic, unreliable, unstable
error, exception, failure, fault, panic, crash, fail
warning, lint, linter, diagnostic, eslint, clippy
type check, typecheck, ts ignore, ts expect error, type ignore, nocheck, type error
regex, regexp, regular expression, pattern match, pattern
parser, grammar, ast, syntax tree, parse tree
lexer, tokenizer, scanner, tokeniser
recursion, recursive, recursively, recurse
loop, iterate, iteration, iterative, for each, foreach
function, method, func, fn, routine, procedure, lambda, closure
class, struct, object, type
string, str, text, varchar
integer, int, long, bigint, int64, int32
float, floating point, double precision, float32, float64, fp32, fp64, f32, f64
half precision, fp16, float16, mixed precision, amp, bf16, bfloat16, autocast
decimal, bigdecimal, fixed point, numeric
array, list, vector, vec, slice
map, dictionary, dict, hashmap, hash table, hash map, lookup table, lut
null, nil, none, undefined, nullptr, missing, nan, empty
pointer, reference, ref, ptr, handle
reference count, refcount, rc, arc, shared ptr, smart pointer
garbage collection, garbage collector, gc, collect garbage
leak, memory growth, bloat
oom, out of memory, oomkilled, memory pressure
race, race condition, data race, contention
deadlock, hang, freeze, stuck, lockup
slow, latency, lag, sluggish, performance, perf, jank, stutter, hitch
timestamp, datetime, date, time, epoch
timezone, time zone, tz, dst
locale, i18n, l10n, language, translation
encoding, charset, utf8, utf 8, latin1, code page, unicode
line ending, crlf, eol, newline, autocrlf
css, style, stylesheet
z index, zindex, stacking order
component, widget, view, element, control
modal, dialog, popup, overlay, popover
render, draw, paint, rerender, redraw, repaint
animation, transition, animate
image, picture, photo, bitmap, img, texture, sprite
resolution, dimension, dpi, pixel size
video, clip, movie
audio, sound
font, typeface
state, store, redux
service worker, sw, workbox
iframe, webview, web view, embedded browser, wkwebview
browser, chrome, chromium, firefox, safari
notification, push notification, fcm, apns, alert
main thread, ui thread, event loop, main loop, main queue
wake lock, wakelock, keep awake, stay awake
battery, power, energy, current draw
location, gps, geolocation, position
bluetooth, ble, gatt
wifi, wi fi, wlan
simulator, emulator, qemu
interrupt, isr, irq, interrupt handler
watchdog, wdt, iwdg, watchdog timer
uart, serial port, usart, rs232
dma, direct memory access
flash, eeprom, nvs, nvram, non volatile
pull up, pullup, pull up resistor
gpio, io pin
adc, analog input, analog read
firmware, fw, ota
mcu, microcontroller, chip, soc, board
deep sleep, low power mode, standby, stop mode, hibernate, suspend
priority, nice, precedence, qos
stack, call stack, ulimit
learning rate, lr, step size
batch size, minibatch, mini batch
epoch, training step, train longer, pass over the data
model, network, net, backbone, architecture, llm
layer, block, hidden unit
gradient, grad
loss, objective, cost function, criterion
weight, weighting, coefficient
embedding, vector, latent
dataset, data set, training data, corpus, sample, example
label, annotation, target, ground truth
prompt, system message, instruction, few shot
context window, context length, sequence length, max tokens
feature, predictor, signal
timestep, time step, tick rate, tick, delta time, fixed update, substep, dt
collider, collision, hitbox, collision shape
rigidbody, rigid body, physics body, physics
raycast, ray cast, sweep, line trace
mesh, geometry, polygon, poly, triangle, vertex
lod, level of detail
shader, material, glsl, hlsl
light, lighting, lightmap, illumination
pathfinding, navmesh, astar, navigation mesh
entity, actor, game object, gameobject, prefab
npc, enemy, bot, mob
vsync, vertical sync, frame cap
lto, link time optimization, whole program optimization
linker, ld, lld, linking
debug symbol, debug info, dwarf, pdb, source map, sourcemap
macro, preprocessor, define, ifdef
generic, template, monomorphize, type parameter
compiler, toolchain, gcc, clang, rustc, msvc
ffi, binding, jni, native module, cgo, addon
wasm, webassembly
dataframe, data frame, df
etl, ingest, ingestion, import, loader
warehouse, data lake, lakehouse
skew, hot key, hot partition, hotspot, imbalance
upsert, on conflict, insert or update, merge into
idempotent, idempotency, idempotency key, exactly once
offset, cursor, checkpoint, watermark
bucket, s3, object storage, blob storage, gcs
serverless, lambda, cloud function, faas
cold start, startup, start up, boot, launch, init, initialize, bootstrap
region, zone, availability zone, az, datacenter, data center
firewall, security group, iptables, network policy, waf
dns, resolver, nameserver, hostname
ip, ip address
spot instance, preemptible, spot
metric, telemetry, monitoring, instrumentation
email, mail, smtp, e mail
user, customer, account, tenant, client
payment, charge, billing, checkout, invoice
all, every, each, entire, whole, everything, everywhere, globally, full
single, one, sole, only one
manual, manually, by hand
`;

/** Rival means to one end, after the name of what they are. Naming another of them is another approach. */
export const RIVALS = `
cache: redis, memcached, varnish, hazelcast, valkey
database: postgres, mysql, mariadb, sqlite, mongo, dynamodb, cassandra, oracle, cockroachdb, firestore, clickhouse, duckdb, realm, leveldb, rocksdb
queue: kafka, rabbitmq, sqs, nats, pulsar, kinesis, celery, sidekiq, bullmq, zeromq, mqtt
search: elasticsearch, solr, meilisearch, algolia, typesense, lucene
bundler: webpack, vite, esbuild, rollup, parcel, turbopack, rspack, metro
package manager: npm, yarn, pnpm, bun
installer: pip, poetry, uv, conda, pipenv
test runner: jest, vitest, mocha, jasmine, karma, pytest, unittest
browser test: playwright, cypress, selenium, puppeteer
framework: react, vue, svelte, angular, preact, flutter
orm: prisma, typeorm, sequelize, drizzle, knex, sqlalchemy, hibernate
proxy: nginx, haproxy, envoy, traefik, caddy, apache
format: json, xml, yaml, toml, csv, protobuf, msgpack, avro, parquet, flatbuffers, cbor, orc
image format: png, jpeg, webp, avif, svg, gif
protocol: grpc, graphql, soap, websocket, server sent events, webrtc, poll, webhook
transport: tcp, udp, quic
bus: i2c, spi, uart, usb
browser storage: localstorage, sessionstorage, indexeddb, cookie
password hash: bcrypt, argon2, scrypt, pbkdf2
base image: alpine, debian, ubuntu, distroless, centos
allocator: jemalloc, mimalloc, tcmalloc
garbage collector: g1, zgc, shenandoah, cms
optimizer: adam, adamw, sgd, rmsprop, adagrad, adafactor
activation: relu, gelu, sigmoid, tanh, silu
dataframe: pandas, polars, dask, spark
runtime: pytorch, tensorflow, jax, onnx, tensorrt, tflite
graphics: opengl, vulkan, metal, directx, webgl, webgpu
build tool: cmake, bazel, meson, gradle, maven
provisioning: terraform, pulumi, cloudformation, ansible, cdk
timezone: utc, local time
cloud: aws, gcp, azure
programming language: rust, golang, python, java, kotlin, swift, typescript, ruby, cpp
http client: axios, httpx, aiohttp, okhttp, undici
date library: moment, dayjs, luxon, date fns
`;
