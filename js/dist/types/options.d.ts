export type Where = {
    /**
     * a name or code, or a blend by weight
     */
    region?: string | Record<string, number>;
    /**
     * a point on the map: latitude and longitude
     */
    at?: readonly number[];
};
export type Voice = {
    /**
     * regional character, from −1 (none) over 0 (as learned) to 3
     */
    accent?: number;
    /**
     * below 1 is more typical, above 1 more daring
     */
    temperature?: number;
};
export type Request = {
    /**
     * the same seed gives the same names
     */
    seed?: string | number;
    /**
     * a source of numbers in [0, 1), in place of a seed
     */
    random?: () => number;
    startsWith?: string;
    endsWith?: string;
    contains?: string;
    minLength?: number;
    maxLength?: number;
    /**
     * a name to find relatives of
     */
    like?: string;
    /**
     * names that are taken
     */
    exclude?: Iterable<string>;
    /**
     * the fewest edits between a name and any other, or an excluded one
     */
    minDistance?: number;
    /**
     * whether real names may come out too
     */
    allowReal?: boolean;
    /**
     * skips names that the model finds less surprising, in nats
     */
    minSurprise?: number;
    /**
     * more words that no name may contain
     */
    block?: string[];
    /**
     * a test of your own
     */
    accept?: (name: string) => boolean;
};
export type NameOptions = Where & Voice & Request;
export type Rule = [test: (value: any) => unknown, expected: string];
/** @type {(least: number, most: number) => Rule} */
export declare const whole: (least: number, most: number) => Rule;
/** @type {Rule} */
export declare const TEXT: Rule;
/** @type {Rule} */
export declare const FUNCTION: Rule;
/** @type {Record<string, Rule>} */
export declare const WHERE: Record<string, Rule>;
/** @type {Record<string, Rule>} */
export declare const VOICE: Record<string, Rule>;
/** @type {Record<string, Rule>} */
export declare const NAME_OPTIONS: Record<string, Rule>;
/**
 * @param {string} option
 * @param {unknown} value
 * @param {Rule} rule
 */
export declare function checkOption(option: string, value: unknown, [test, expected]: Rule): void;
/**
 * An option that is null or undefined counts as not given.
 * @param {Record<string, unknown>} options
 * @param {Record<string, Rule>} rules
 */
export declare function checkOptions(options: Record<string, unknown>, rules: Record<string, Rule>): void;
