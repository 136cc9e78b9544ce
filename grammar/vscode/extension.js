const { workspace } = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

/** @type {LanguageClient | undefined} */
let client;

/** @returns {Promise<void>} */
async function activate() {
  const command = workspace.getConfiguration("kartu").get("command", "wasit");
  client = new LanguageClient("kartu", "Kartu", { command, args: ["lsp"] }, { documentSelector: ["kartu"] });
  await client.start();
}

/** @returns {Promise<void>} */
async function deactivate() {
  await client?.stop();
}

module.exports = { activate, deactivate };
