/** Puts the cursor in the search box, and a query if there is one. */
export interface ToSidebar {
  query?: string;
}

/** A search found something. */
export type FromSidebar = 'found';
