// Titles, file names and error text come from transcripts. The workbench gives some of their characters a meaning.

/** For notifications and input prompts, where `[text](command:…)` would be a link that runs a command. */
export const withoutLinks = (text: string): string => text.replaceAll('](', ']\u200b(');

/** For quick picks and the status bar, where `$(name)` would be an icon. */
export const withoutIcons = (text: string): string => text.replaceAll('$(', '$\u200b(').replace(/\s+/g, ' ');
