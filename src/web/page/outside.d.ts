// What the page's scripts use that TypeScript does not know.

declare function startEmscripten(options: object): Promise<object>;

interface Navigator {
  keyboard?: {getLayoutMap?(): Promise<Map<string, string>>};
}
