// Without the cookie, trying a route here cannot replace the player's own log-in.
const withoutCookies = (request) => ({ ...request, credentials: "omit" });

window.SwaggerUIBundle({
  url: "/openapi.json",
  dom_id: "#api",
  validatorUrl: null,
  requestInterceptor: withoutCookies,
});
