/** Runs a Python script in Pyodide, in a folder of this machine: node in_pyodide.js SCRIPT FOLDER */

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [script, folder] = process.argv.slice(2);
const python = await loadPyodide();
python.mountNodeFS("/folder", folder);
python.FS.chdir("/folder");
try {
  python.runPython(readFileSync(script, "utf-8"));
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
