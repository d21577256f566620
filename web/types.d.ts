/** What `assemble.py` writes before the scripts. */
declare const BUILD: {
  /** The gzipped module's file, or null where the page holds it. */
  app: string | null;
  bytes: number;
  /** Each sample as the keys of a link. The first one plays by default. */
  samples: Record<string, Record<string, string>>;
};

/** The generated glue, with the functions of `src/app/platform/web/inbox.rs`. */
declare const wasm_bindgen: {
  (options: { module_or_path: Response }): Promise<unknown>;
  work(): boolean;
  wake(): void;
  openLink(link: string): void;
  openFile(name: string, bytes: Uint8Array, isPicked: boolean): void;
  pasted(text: string): void;
  fail(error: string): void;
  setSystemTheme(isDark: boolean): void;
  leftFullscreen(): void;
};
