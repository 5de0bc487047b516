import type { Lexicon } from './cues.js';

export const pt: Lexicon = {
  narration:
    '^vou|^vamos|^agora vou|^agora vamos|deixe-me|deixa eu|^primeiro vou|^preciso verificar|^estou|vou verificar|vou corrigir|^verificando|^aguardando|^então vou|^e vou|^deixa|^preciso ver|^precisamos verificar',
  chatter:
    'tem razão|desculp*|obrigad*|boa pergunta|ótima pergunta|excelente ideia|me avise|^aqui está|^aqui estão|parabéns|me diga|me retorne|me confirme|pode testar|^por favor|entendo perfeitamente|fico feliz',
  leaning: '^isso|^isto|^esse|^essa|^esses|^este|^esta|^ele|^ela|^eles|^ou',
  standing:
    'sempre|nunca|jamais|não use|não faça|não altere|não mexa|não quero|não deve*|não precisa|certifique*|a partir de agora|prefiro|evite|mantenha|lembre*|garanta|não esqueça|não remova|não crie|é obrigatório',
  wish: 'quero|queria|gostaria|preciso|precisamos|deve*|por favor|pode|podemos|vamos|poderia|garantir|evitar|manter|obrigatóri*|tem que|temos que|não pode|é necessário',
  goal: 'objetivo*|a meta|a ideia|quero criar|estamos|estávamos|visão geral',
  assent: '^sim|^pode|^certo|^beleza|^concordo|^opção|vá em frente|^prossiga',
  persists:
    'ainda não|ainda está|ainda dá|ainda tem|ainda ocorre|continua com|continua dando|continua o|mesmo erro|mesmos erros|mesmo problema|não funcionou|não resolveu|não adiantou|nada mudou|persiste|continua igual|continua sem|continua não|continua a mesma|mesma coisa|ainda continua|ainda com|ainda sem|não deu certo|ainda ta|ainda nada|ainda aparece|ainda acontece|ainda estou|continua aparecendo|continua falhando|continuam|trouxe de volta|voltou a|mesmos problemas|ainda travando|ainda dando|ainda falha*|ainda persiste|ainda o mesmo|continua acontecendo|continua travando|continua do mesmo|continua errad*|segue igual|segue com|não mudou nada|não corrigiu|não foi resolvido|do mesmo jeito',
  failure:
    'erro|erros|falh*|quebr*|não funciona|não compila|não consegue|problema*|vazamento*|trava*|conflito*|inválid*',
  attempt: 'tentei|tentamos|tentativa*|abordagem|correção anterior',
  futile:
    'não funcionou|não vai funcionar|não resolveu|não adiantou|sem efeito|inviável|reverti|revertemos|desfiz|descartad*|não vai conseguir|não ajudou|não deu certo|não surtiu efeito|piorou',
  cause:
    'causa raiz|causad*|causando|causará|o problema é|o problema era|o problema está|o motivo|a razão é|a razão pela|devido|acontece porque|ocorre porque|por isso|a causa',
  reason: 'porque|pois|já que|para evitar|para que|uma vez que|evita|para mitigar|elimina|para garantir',
  choice:
    'decisão|decisões|em vez de|ao invés de|optei|optamos|escolh*|recomend*|solução|por padrão|estratégia|decidi|decidimos|decidid*',
  done: 'concluíd*|implementad*|implementei|adicionad*|adicionei|criad*|criei|atualizad*|atualizei|removid*|removi|passaram|passando|feito|resumo',
  fixed: 'corrigid*|corrigi|resolvid*|deve funcionar|agora funciona|tente novamente|correção foi aplicada|apliquei',
  open: 'próximo passo|próximos passos|pendente*|pendência*|falta|faltam|ainda precisa*|restante*|a fazer|não implementad*|bloquead*',
  deferred: 'mais tarde|futuramente|no futuro|adiad*|para depois|fora do escopo|por enquanto',
  offer: 'quer que eu|gostaria que eu|deseja que|posso prosseguir|se quiser|você prefere',
  hedge:
    'talvez|pode ser|possivelmente|provavelmente|^se|por exemplo|deve sumir|parece|parecem|acho que|provável|deveria',
  trap: 'importante|atenção|cuidado|limitação|só funciona|permissão|requer|exige|não suporta|não permite',
  temporary: 'temporári*|temporariamente|depura*',
  asks: '^o que|^por que|^qual|^quais|^onde|^será que|^oq',
  fleeting:
    'atualmente|no momento|até agora|vejo que|percebi|^espere|^hmm|ainda|desta vez|próximo passo|por favor|pode testar|agora vejo',
  chore: 'continue|continuar|prossiga|verifique|analise|explique|me mostre|me diga',
  source: 'erro|erros|saída|página|disse|falou|escreveu|mandou|resposta|mensagem',
  objects: '^não|^nao|^errado|eu disse|eu falei|eu pedi|por que você|^na verdade|^espera',
  contrast: 'e não|mas não|em vez de|ao invés de|embora|apenas|somente',
  points: 'isso|isto|esse|essa|esses|essas|disso|nisso|acima|abaixo|opção',
  continuing: '^mas|^então|^porém|^portanto|^assim|^além disso|^e',
  undid: 'reverti|revertemos|desfiz|^reverta|^reverte|^desfaça|^desfaz|volta como estava|volte como estava',
  plan: 'plano|propost*|sugest*|sugiro|opção|opções|alternativa*|vou|vamos|podemos|precisamos|será|serão|passo|passos|etapa*|perguntas|^adicionar|^criar|^atualizar|^remover|^mover|^substitu*|^verifi*|^teste|^testar|^execute|^agora teste|por favor|como testar|pode testar|poderia|melhorias',
  lasting: 'sempre|nunca|jamais|a partir de agora|daqui para frente|toda vez',
  removal: 'remov*|substitu*|revert*|elimin*|exclu*|renome*|troquei|em vez de|ao invés de',
  negation: 'não|nao|nunca|nenhum*|sem',
  praise: 'funcionou|funcionando|perfeit*|ótimo|excelente|certinho|deu certo|muito bom|obrigad*',
  decides: 'decidi*|decisão|optei|optamos|escolhi|escolhemos|intencional*|de propósito',
  wavers: '^espere|^espera|^ah|^hmm|^na verdade|mas espere|é estranho|^mas se',
  vague: 'ele|ela|eles|elas|aqui|ali|lá|este|estes|estas|o mesmo|o erro|o problema|a correção',
  puffery: 'profissiona*|perfeit*|excelente*|incrível|elegante|lind*|modern*|robust*|ótima ideia',
  prompts:
    '^atualize|^recarregue|^reinicie|^teste|^abra|^clique|^acesse|^cole|^selecione|^agora teste|você deve ver|você verá|agora você pode|já pode|resultado esperado',
  promise: 'agora deve*|deve funcionar|deve resolver|deveria funcionar',
  stopWords:
    'o os as um uma de do da dos das em no na nos nas por para com sem que se não sim é são foi ser está estão tem ter há ao aos à e ou mas como mais muito já ainda agora isso isto esse essa este esta ele ela eu você nós seu sua meu minha vou vamos pode também quando onde aqui então todos todas pelo pela fazer',
};
