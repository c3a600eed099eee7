// The video library asks for these types. TypeScript's own DOM library has them, and two copies clash.
