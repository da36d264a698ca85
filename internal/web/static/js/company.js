// The company that a receipt is made out to.

export const companyInputs = ["company.name", "company.address", "company.tax_id"];

/**
 * A booking's company, or nothing.
 * @param {(input: string) => string | undefined} typed
 */
export function companyOf(typed) {
  const [name, address, tax_id] = companyInputs.map((input) => typed(input)?.trim() || undefined);
  return name || address || tax_id ? { name, address, tax_id } : undefined;
}

/** Folds the inputs away unless one is filled, so that nobody is sold to under a name that they can't see. @param {HTMLFormElement} form */
export function foldCompany(form) {
  const values = new FormData(form);
  form.querySelector("#company")?.toggleAttribute("open", companyInputs.some((input) => values.get(input)));
}
