// The form that orders a gift card, in the storefront and at the counter.
import { Problem } from "./api.js";
import { companyOf } from "./company.js";
import { asCustomer } from "./customer.js";
import { KeptWrite, verdictOf } from "./kept.js";
import { minorUnits } from "./typed.js";
import { dataOf, find, on, onSubmit, refreshParts, showProblem } from "./ui.js";

const form = find("#card-order", HTMLFormElement);
const { cinema, currency = "", then, cashier } = form.dataset;
const order = new KeptWrite(`/v1/cinemas/${cinema}/gift-card-purchases`, cashier);

// An offered amount and a typed one exclude each other.
on("change", "[name=offered]", () => {
  for (const typed of form.querySelectorAll("input[name=amount]")) Object.assign(typed, { value: "" });
});
on("input", "[name=amount]", () => {
  for (const offered of form.querySelectorAll("[name=offered]")) Object.assign(offered, { checked: false });
});

/** @param {Record<string, string>} values */
export const amountOf = (values) => (values.offered ? Number(values.offered) : minorUnits(values.amount, currency, "amount"));

/** The form stays shut while the next page loads, so that a double click buys one card. @param {{id: string}} purchase */
function goTo({ id }) {
  form.inert = true;
  location.assign(then + id);
}

/** @param {Record<string, string>} values */
function paymentOf({ method, provider }) {
  if (cashier) return { provider: "counter", method };
  /** Each provider, with the method that the server chose for this browser. @type {{provider: string}[]} */
  const choices = dataOf("#card-order");
  return choices.find((choice) => choice.provider === provider) ?? choices[0];
}

/** Asks until an order has a verdict. Another must not be placed before then. @param {Promise<any>} reply */
async function findOut(reply) {
  find("#finding-out").hidden = false;
  form.inert = true;
  try {
    return await verdictOf(reply);
  } finally {
    find("#finding-out").hidden = true;
    form.inert = false;
  }
}

onSubmit("#card-order", async (values) => {
  const request = {
    amount: amountOf(values),
    recipient_name: values.recipient_name,
    recipient_email: values.recipient_email,
    greeting: values.greeting,
    contact: { email: values["contact.email"] },
    company: companyOf((input) => values[input]),
    gift_cards: values.gift_cards ? [values.gift_cards] : undefined,
    accept_terms: values.accept_terms,
    payment: paymentOf(values),
  };
  const send = () => order.send(request).catch((error) => (error.inDoubt ? findOut(error.again()) : Promise.reject(error)));
  try {
    goTo(await (cashier ? send() : asCustomer(send)));
  } catch (error) {
    if (error instanceof Problem && error.code.startsWith("terms_")) await refreshParts();
    throw error;
  }
});

if (order.undecided) findOut(order.send(order.undecided)).then(goTo, (problem) => showProblem(form, problem));
