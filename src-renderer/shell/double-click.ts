/** The second half of a double click would act again, often on whatever has moved under the pointer. Pagers opt out. */
export function ignoreSecondClicks(): void {
  const swallow = (event: MouseEvent): void => {
    if (event.detail < 2 || !(event.target instanceof Element) || !event.target.closest('button:not([data-repeats])'))
      return;
    event.preventDefault();
    event.stopPropagation();
  };
  document.addEventListener('click', swallow, { capture: true });
}
