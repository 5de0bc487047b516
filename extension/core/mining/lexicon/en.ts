import type { Lexicon } from './cues.js';

export const en: Lexicon = {
  narration:
    "let me|let's|^i'll|^i will|^now i|^now i'll|^now i'm|^next i|^next i'll|^next i'm|^then i'll|^first i|^i'm|^i am|^i need to|^i also need|^i want to|^i should|^now the|^now add|^now update|^now for|^now to|^checking|^looking|^reading|^waiting|going to check|i'll check|i'll now|i'll start|i need to check|i need to verify|i need to make sure|i'm going to|i'm checking|i'm running|i'm now|^based on the changes|^so i'm|^so i'll|^so let me|^and i'll|^and i'm|^but i want to|^but i need to|^i have enough|^i've got enough|^the next pass|^one more|^time to|^starting|^running|^adding|^fixing|^updating|^implementing|^now let|^i have the|^i now have|^i've just read|^i've read|^the decisive question|^the question is|^i notice|^moving to|^moving on|^investigating|i must verify|^after that i'll|i'm removing|i'm fixing|i'm adding|i'm updating|i'm isolating|i'm switching|i'm waiting|i'm rerunning|i'm adjusting",
  chatter:
    "you're right|absolutely right|good catch|good question|good point|great question|full picture|complete picture|sorry|apolog*|thanks|thank you|let me know|feel free|^here's|^here is|^here are|hope this|you should see|you should now see|please share|please provide|to help diagnose|don't hesitate|toggle to act|switch to act|no damage|^open this|^click|^refresh|^watch|tell me|happy to|great job|well done|congratulations|^interesting|^check the browser|^please try|^please test|^try it|nothing left to do|fantastic|bravo",
  leaning:
    "^this|^that|^that's|^these|^those|^it|^it's|^its|^they|^they're|^or|^which|^both|^otherwise|^instead|^same|^there it|^the former|^the latter|^in that case|^if so|^if not|^again|^either|^neither|^each|^here|^see|^first|^second|^third|^for example|^some of|^one of|^after that|^i have fixed this|^i've fixed this|^i fixed this|^i have fixed it|^i've fixed it|^i fixed it|^to fix this|^to resolve this|^to solve this",
  standing:
    "must|^don't|please don't|and don't|but don't|don't want|make sure|from now on|going forward|in the future|every time|remember to|^stop|^keep|^only|only use|not allowed|^use|as you go|along the way|stick to|stick with|^always|^never|and always|and never|but never|should always|should never|to always|please always|please never|we never|we always|^do not|please do not|and do not|but do not|so don't|just don't|^dont|do not want|i prefer|i'd prefer|i'd rather|^avoid|^ensure|^no more|^without|for all future|no need to|^leave|^follow the|^follow our|^follow my|^ask me|^wait for|is off limits|as we go|must not|mustn't|can't change|cannot change|as is|as-is|you should not|you shouldn't|we should not|we shouldn't|it should not|it shouldn't",
  wish: "should|i want|we want|i'd like|i would like|i need|we need|need to|needs|let's|lets|please|can you|could you|can we|could we|would be|needs to be|has to be|have to be|prefer|too much|too many|too long|before you|unless|for now|always|never|ensure|avoid|i don't like|i think we|should not|shouldn't|i wish",
  goal: "goal|objective|i want to|we want to|i'd like to|we need to|working on|overview|this pr|the idea is|the task is|your task|we need|i need to|i want to build|building a",
  assent: '^yes|^yeah|^yep|^ok|^okay|^sure|^agreed|go ahead|do it|do that|sounds good|^proceed|go with|^option',
  persists:
    "still not|still no|still fail*|still broken|still doesn't|still does not|still don't|still isn't|still can't|still cannot|still get*|still see*|still show*|still happen*|still the same|still crash*|still hang*|still error*|same error|same issue|same problem|same result|didn't work|did not work|didn't help|did not help|didn't fix|did not fix|not fixed|no change|nothing changed|no difference|no luck|^does not work|^doesn't work|that doesn't work|made it worse|still has|still have|still empty|still blank|still missing|still wrong|still there|still same|still nothing|still coming|still throws|still returns|failing again|failed again|fails again|still disconnected|still stuck|still slow|still red|still wont|still won't|^it still|^they still|^that still|^this still|still does|still use*|still using|still says|still gives|still look*|still appear*|still asks|still takes|still throwing|still returning|is still|are still|didn't take|not resolved|not solved|same thing happens|same behavio*|keeps failing|keeps happening|keeps crashing|error persists|issue persists|problem persists|still didn't|still cant|still doesnt|still facing|still having|still seeing|still occur*|still persist*|still display*|still giving|still an error|still an issue|^same thing|^still|not working still|did it again|can't see any difference|don't see any difference|don't see any change*|don't see a difference|looks the same|didn't solve|didn't change anything|did nothing|nothing has changed|same as before|exactly the same|error again|error is back|issue remains|problem remains|error remains|doesn't work either|not working either|hasn't fixed|isn't fixed|wasn't fixed",
  failure:
    "fail*|error*|broke*|break|breaks|crash*|bug|bugs|can't|cannot|couldn't|won't|doesn't|does not|not work*|don't work|reject*|wrong|incorrect*|missing|leak*|hang|hangs|timeout|times out|timed out|denied|refus*|conflict*|invalid|problem|issue|hung|blocked|blocks|blocker*|blocking|restrict*",
  attempt:
    'tried|attempt*|approach|spike|experiment*|my fix|previous fix|earlier fix|first fix|my change|my previous|my earlier|my workaround|the workaround',
  futile:
    "didn't work|did not work|won't work|will not work|can't work|cannot work|never going to work|didn't help|did not help|doesn't help|won't help|didn't fix|did not fix|doesn't fix|didn't solve|no effect|no difference|dead end|not viable|not feasible|ruled out|made it worse|backfired|i reverted|had to revert|backed out|gave up|i've reverted|i have reverted|rolled it back|backed it out|i undid|won't be able|will not be able|didn't take effect|was the wrong approach|was a mistake|doesn't work because|does not work because|i rolled back|we rolled back|i abandoned|we abandoned|abandoning|isn't going to work|wasn't enough|was not enough|didn't resolve|did not resolve|did not solve|made things worse|made no difference|didn't make a difference|didn't change anything",
  cause:
    "root cause|the cause|caused by|causes|causing|culprit|the issue is|the issue was|the problem is|the problem was|the bug is|the bug was|real issue|real problem|the reason|turns out|turned out|that's why|which is why|this is why|due to|comes from|key finding*|failure was|failure is|found a|found another|found that|discovered|key blocker|the blocker|real bug|mismatch|the catch|i found the issue|i found the problem|i found the bug",
  reason:
    'because|since|so that|so the|so it|so we|so you|to avoid|to prevent|avoids|otherwise|in order to|trade-off|tradeoff',
  choice:
    "decision*|chose|chosen|instead of|rather than|we'll use|went with|go with|going with|switched to|switch to|opted|by default|the fix is|the fix|deliberate*|intentional*|on purpose|in favor of|in favour of|the solution|^solution|instead|defaults to|as a default|as the default|decided|deciding|recommend|recommended|recommendation|lean toward*",
  done: 'changes made|change made|applied|done|added|implemented|created|updated|removed|replaced|committed|pushed|merged|complete|completed|finished|pass|passes|passing|passed|verified|renamed|moved|now uses|now has|now supports|what changed|summary|landed|shipped|refactored|extracted|wired',
  fixed:
    'key fixes|fixes made|fixes applied|fixed|resolved|solved|should work|should now|now works|works now|try again|try it now|the fix',
  open: "not yet|yet to|next step*|todo|to-do|still need*|still to|still open|still missing|left to do|what's left|haven't|hasn't|have not|has not|did not run|didn't run|untested|unresolved|uncommitted|unstaged|not pushed|not committed|not implemented|not wired|open question*|known issue*|outstanding|what's missing|^remaining|remaining work|remaining step*|remaining task*|remaining issue*|remaining item*|what remains|remains to|blocked on|blocked by|is blocked|not been run|not tested|not verified|is pending|are pending|still pending|^pending",
  deferred:
    'follow-ups|defer*|postpon*|out of scope|separate pr|future work|backlog|on hold|not in this|for later|later on|until later|do later|add later|a follow-up|as follow-up|for now|not now',
  offer:
    "want me to|would you like|shall i|should i|do you want|if you want|if you'd like|if you like|say the word|i can also|do you prefer|^i could|^we could",
  hedge:
    'maybe|perhaps|might|may be|possibly|^if|could be|not sure|i suspect|for example|suppose|would|likely|probably|^unless|seems|appears|i think|potential*|looks like|usually means|suggests that',
  trap: "sandbox*|permission*|not installed|command not found|on path|flaky|pre-existing|preexisting|unrelated|only works|only work|has to be|must|requires|required|caveat*|gotcha|important|beware|careful|note that|limitation*|hardcoded|hard-coded|locally|silently|unless|isn't on|not on path|tip|make sure|remember|wrinkle|you need|needs to be running",
  temporary: 'temporar*|debug*|sanity check|to verify|to confirm|to prove|mutation',
  asks: '^what|^why|^how|^where|^when will|^which|^is it|^is there|^is this|^is the|^are there|^are we|^are you|^does|^do we|^do you|^did|^will the|^will it|^should we|^should i',
  fleeting:
    'currently|the current|right now|at the moment|at this point|so far|i can see|i see|i notice|looking at|^wait|^hmm|^actually|still|this time|now i|is now failing|next issue|screenshot shows|terminal shows|output shows|the next|next step*|remaining|not yet|ready to|is ready|you can now|try it|please|needs updating|need updating|in progress',
  chore:
    'commit|push|continue|proceed|rerun|re-run|recheck|try again|go ahead|take a look|have a look|check|review|explain|show me|give me|tell me|summarize|summarise|verify|look|read|inspect|wait|waiting|checking|confirm|search',
  source:
    'log|logs|output|error|errors|page|says|said|wrote|response|feedback|comment|comments|readme|docs|email|message|console|terminal|article|found this|got this',
  objects:
    "^no|^nope|^oh no|^wait|^not|^wrong|^that's not|^that's wrong|^i said|^i told|^i meant|why did you|why are you|you were supposed|i didn't ask|^actually|i don't like|^too",
  contrast:
    'but not|not just|not a|not the|not because|instead of|rather than|no longer|even though|although|whereas|only|without',
  points:
    'this|these|that one|those|above|below|option a|option b|option c|option 1|option 2|the first one|the second one|like that|do that|do it',
  continuing:
    '^so|^but|^and|^then|^however|^therefore|^also|^plus|^meanwhile|^additionally|^finally|^in practice|^in short',
  undid:
    "i reverted|i've reverted|i have reverted|had to revert|rolled it back|backed it out|backed out|i undid|^revert|^undo|please revert|please undo|revert that|revert this|revert it|undo that|undo this|roll it back|change it back|put it back|i rolled back|we rolled back",
  plan: "plan|proposed|proposal*|suggest*|option|options|alternative*|we will|we'll|i'll|i will|we can|we could|you can|you could|you'd|will be|we need|need to|we should|to do|steps|step|questions|^consider|^add|^create|^update|^implement|^remove|^replace|^check|^try|^test|^verify|^ensure|^copy|^change|^modify|^move|^once|how to test|recommendations|suggested improvements",
  lasting:
    'always|never|from now on|going forward|in the future|every time|each time|whenever|all future|as you go|as we go|by convention',
  removal: 'remov*|replac*|revert*|no longer|dropped|delet*|instead|renam*|swapped|switched',
  negation: "not|no|never|nothing|none|cannot|can't|don't|doesn't|didn't|isn't|aren't|wasn't|won't|shouldn't|without",
  praise:
    'works now|it works|that works|working now|worked|^works|perfect|^great|^good|^nice|^awesome|^cool|^excellent|looks good|looks great|thanks|thank you',
  decides:
    'decided|decision|chose|went with|going with|opted|settled on|deliberate*|intentional*|on purpose|in favor of|in favour of|switched to|switched from|trade-off|tradeoff',
  wavers:
    "^wait|but wait|^hmm|^actually|^ah|^oh|^aha|^so the|^but look|that's strange|that's odd|that's weird|on second thought|looking again|let me think|must be something",
  vague:
    "it|it's|them|they|here|both|the same|that's|the issue|the error|the problem|the fix|the file|the change|the changes|the test|the check",
  puffery:
    'professional*|beautiful*|perfect|perfectly|excellent|amazing|stunning|sleek|seamless*|gorgeous|elegant|premium|comprehensive|robust|intuitive|powerful|polished|production-ready|i love|great idea|great way|great choice|smart|best practice*|industry standard|modern|smooth|user-friendly|huge progress|great news|good news',
  prompts:
    "^paste|^refresh|^reload|^restart|^try|^open|^click|^go to|^visit|^navigate|^press|^scan|^run this|^run it|^now run|^then run|^then type|^select|^save|^please|you should now|you can now|you should see|you'll see|you will see|should now|to test|expected result*|expected output|expected behavio*|what to expect|ready to|ready for",
  promise:
    'should now|now should|should work|should be able|should display|should show|should fix|should resolve|should no longer|should be fixed|should be working|should be resolved|will now work|will work perfectly',
  stopWords:
    "a about actually after again all already also am an and any are as at back be because been before being both but by can can't could did didn't do does doesn't doing don't each even first for from get go going good got great had has have here here's how i i'd i'll i'm i've if in into is isn't it it's its just know let let's like look looks make may me more most much my need needs new no not now of off ok okay on once one only or other our out over perfect please really right same see should since so some still such sure than that that's the their them then there there's these they thing things think this those through to too two up us use used using very want was way we we'll we're well were what what's when where whether which while who why will with without work working works would yeah yes yet you you're your",
};
