// `import.meta.glob`, by which providers' folders are found.
/// <reference types="vite/types/importMeta.d.ts" />
