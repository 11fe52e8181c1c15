// Tests run on Electron's Node, where the package named electron would try to download the program.
export const utilityProcess = undefined;
export const BrowserWindow = undefined;
