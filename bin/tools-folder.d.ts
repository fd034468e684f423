export const toolsFolder: string;
