/** A value that comes from a script or from C++, and is checked on the other side. */
// eslint-disable-next-line @typescript-eslint/no-explicit-any
type Any = any;
/** A getter and perhaps a setter. */
type Access = [(owner: Any) => Any, ((owner: Any, value: Any) => void)?];
type Xy = { x: number; y: number };
type Extent = { width: number; height: number };
type Box = Xy & Extent;
