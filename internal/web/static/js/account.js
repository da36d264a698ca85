import { api } from "./api.js";
import { onSubmit } from "./ui.js";

onSubmit("#sign-in", async (values) => {
  await api("POST", "/v1/sessions", values);
  const next = new URL(new URLSearchParams(location.search).get("next") ?? "/", location.origin);
  location.assign(next.origin === location.origin ? next : "/");
});
