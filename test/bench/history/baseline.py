"""CPU seconds to parse every log line as JSON and to insert the engram's own text into native FTS5."""
import json
import sqlite3
import sys
import time
from pathlib import Path

logs, engram, target = sys.argv[1:]
source = sqlite3.connect(f"{Path(engram).as_uri()}?mode=ro", uri=True)
texts = source.execute("select text from passages").fetchall()

start = time.process_time()
for log in Path(logs).iterdir():
    with log.open("rb") as lines:
        for line in lines:
            json.loads(line)
parsed = time.process_time()
database = sqlite3.connect(target)
database.execute("create virtual table t using fts5(text, tokenize='porter unicode61')")
database.executemany("insert into t values (?)", texts)
database.commit()
print(json.dumps({"parse": parsed - start, "insert": time.process_time() - parsed}))
