// Loaded into the gateway first. Some releases fetch prices with no switch to stop them.
const fetchAnywhere = globalThis.fetch;
globalThis.fetch = async (resource, options) => {
  if (new URL(resource.url ?? resource).hostname !== "127.0.0.1") throw new TypeError("only loopback is allowed");
  return fetchAnywhere(resource, options);
};

// Node saves compiled code on a clean exit, and the gateway is always killed.
setInterval(require("node:module").flushCompileCache, 2000).unref();
