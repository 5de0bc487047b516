// What can be done to a system. Each line is one meaning, named by its first entry.

/** Pairs of opposite meanings: a change and its reverse. */
export const OPPOSITES = `
increase, raise, bump, bump up, boost, enlarge, extend, lengthen, grow, widen, expand, double, triple, quadruple, crank up, turn up, dial up, scale up, ramp up, max out, maximize, more, higher, bigger, larger, longer, greater, extra, additional, generous, huge, beefier, wider, deeper, faster | decrease, lower, reduce, shrink, shorten, cut, cut down, halve, lessen, trim, narrow, turn down, dial down, scale down, minimize, less, fewer, smaller, shorter, tiny, drop to, downsize, shallower, slower
enable, turn on, switch on, activate, opt in, reenable, allow, permit, add, introduce, install, include, insert, attach | disable, turn off, switch off, shut off, off, deactivate, opt out, remove, delete, drop, get rid of, rip out, take out, strip, uninstall, eliminate, ditch, comment out, stop using, skip, bypass, omit, exclude, ignore, suppress, silence, mute, forbid, disallow
upgrade, update, bump, newer, newest, latest, move up, next major, nightly | downgrade, roll back, rollback, revert, go back, older, previous, earlier version, old version, last known good, pin back, prior
pin, lock down, freeze, hold back, exact version, fixed version | unpin, unfreeze, float version
parallel, parallelize, concurrent, concurrently, simultaneous, simultaneously, at once, at the same time, multithread, multithreaded, fan out | serial, serially, sequential, sequentially, one at a time, one by one, single thread, single threaded, in band, one after another, in order
async, asynchronous, asynchronously, non blocking, nonblocking, background, fire and forget | synchronous, synchronously, blocking, foreground
lazy, lazily, on demand, defer, deferred, postpone, first use, when needed, just in time | eager, eagerly, preload, prefetch, upfront, up front, in advance, ahead of time, precompute, prewarm, warm up, warm, pregenerate, prebuild
split, break up, break apart, divide, separate, partition, shard, chunk, decompose, carve out, slice | merge, combine, consolidate, unify, fuse, concatenate, collapse, fold
loosen, relax, lenient, permissive, lax, tolerant | tighten, strict, stricter, harden, restrict, enforce
compress, gzip, zip, brotli, zstd, deflate, lz4, snappy, compression | decompress, unzip, uncompressed, inflate
normalize | denormalize, duplicate column, flatten
encrypt, cipher | decrypt, plaintext, unencrypted
speed up, accelerate, faster, overclock | slow down, slower, underclock
static, statically | dynamic, dynamically
client side, in the browser, on the client, frontend, front end, on device | server side, on the server, backend, back end, ssr
optimistic | pessimistic
horizontal, horizontally, scale out | vertical, vertically
before, earlier, ahead of | after, later, afterwards
`;

export const ACTIONS = `
retry, try again, reattempt, rerun, re run, resend, retransmit, redeliver, repeat, attempt, backoff, back off, requeue, resubmit, run again, send again
sleep, delay, pause, wait, settimeout, waitfortimeout, usleep, busy wait, stall
poll, periodically, repeatedly, every few seconds, every second, interval, setinterval, keep checking, keep asking, on a timer
cache, memoize, memoise, memo, usememo, lru, remember, keep in memory, store in memory, hold in memory, reuse result
restart, reboot, recycle, bounce, relaunch, respawn, power cycle, reset, kill, reinitialize
clear, wipe, purge, flush, clean, nuke, evict, invalidate, blow away, erase, empty, prune, bust, delete, remove
reinstall, fresh install, clean install, install again, from scratch, regenerate, rebuild, recreate
mock, stub, fake, dummy, test double, simulate, emulate, spy
patch, monkeypatch, monkey patch, override, shim, polyfill, hotfix
fork, vendor, copy in, own copy, local copy
rewrite, reimplement, port, redo, hand roll, hand write, handwritten, custom, own, homegrown, home made, in house, bespoke
batch, bulk, group, coalesce, aggregate, accumulate, bundle, together, in one go, multi row
throttle, rate limit, debounce, limiter, token bucket, pace, backpressure
limit, cap, max, maximum, ceiling, quota, bound, clamp, clip, threshold, budget, allowance
catch, try catch, try except, swallow, rescue, trap, recover, ignore error, ignore exception
validate, verify, check, verification, assert, sanity check
sanitize, escape, scrub, cleanse
filter, screen, exclude, blocklist, blacklist, denylist
allowlist, whitelist, safelist
sort, order by, rank, reorder
deduplicate, dedupe, dedup, distinct, unique, drop duplicates, remove duplicates
paginate, pagination, paging, page through
serialize, marshal, encode, stringify, pickle, dump
parse, deserialize, unmarshal, decode, extract, scrape
cast, coerce, convert, type assertion, transmute, reinterpret
copy, clone, duplicate, deep copy, deepcopy, memcpy, replicate, mirror
store, save, persist, keep, stash, write, hold, record
load, read, fetch, retrieve, pull, download, get
send, post, push, publish, emit, transmit, upload, broadcast, dispatch
log, print, printf, println, console log, trace, debug output
hardcode, hard code, constant, literal, bake in, embed, inline, fixed
offload, worker, web worker, worker thread, background thread, separate thread, off the main thread, another thread, isolate, goroutine
schedule, cron, cronjob, nightly, timer, periodic, scheduled job, daily, hourly
preallocate, pre allocate, reserve, pool, arena, reuse, free list
allocate, malloc, alloc, heap allocate, calloc
free, release, dispose, deallocate, close, destroy, teardown, cleanup
round, truncate, floor, ceil, tofixed
resize, downscale, downsample, rescale, thumbnail, subsample, decimate
smooth, average, moving average, low pass, rolling mean, ema, median filter, damp
interpolate, lerp, tween, blend
predict, extrapolate, dead reckoning, forecast, speculate
quantize, int8, int4, 8 bit, 4 bit, low precision, lower precision
oversample, upsample, smote, resample, rebalance
augment, augmentation, synthetic data, random crop, random flip
finetune, fine tune, retrain, train
regularize, weight decay, l2, penalty
shuffle, randomize, random, jitter, stagger
optimize, optimization, o2, o3, opt level, optimizer
minify, uglify, obfuscate, proguard, r8, terser
vectorize, simd, avx, sse2, neon, intrinsics
compile, build, transpile
deploy, ship, roll out, rollout, release
wrap, surround, guard, protect, enclose
sign, codesign, signature, notarize
redirect, forward, reroute, route
subscribe, listen, watch, observe, listener, watcher, observer, inotify
refresh, reload, renew, refetch, rotate
backfill, reprocess, replay, recompute, recalculate
broadcast, fan out, multicast
virtualize, windowing, virtual list, virtual scroll, only visible, recycler
cull, culling, hide offscreen
stream, incremental, incrementally, piecewise, line by line, chunk
force, forcibly, force push, overwrite
rebase, squash, rewrite history
`;
