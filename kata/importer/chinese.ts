/** leetcode.cn's pages: their headings, their numeric limits, and the words that name a shape. */

export const HAN = /\p{Script=Han}/u;

const HEADINGS: [RegExp, string][] = [
  [/^(示例|样例|例子?) ?(\d*|[一二三四五]) ?([:：]|$)/, "Example $2:"],
  [/^输入 ?([:：]|$)/, "Input:"],
  [/^输出 ?([:：]|$)|(?<=\s)输出 ?[:：]/, "Output:"],
  [/^(解释|解析)(说明)? ?([:：]|$)/, "Explanation:"],
  [/^(提示|限制|约束(条件)?|数据范围|注意|说明) ?[:：]?$/, "Constraints:"],
  [/^进阶/, "Follow up"],
];

/** The line with its heading in English, and the signs outside its strings in ASCII. */
export function withEnglishHeading(line: string): string {
  return HEADINGS.reduce((text, [from, to]) => text.replace(from, to), line)
    .replace(/"[^"]*"|[，：［］＝]/g, (sign) => sign.length > 1 ? sign : sign.normalize("NFKC"));
}

const RANGE = String.raw`(\[[^\p{Script=Han}]+\])`, AMOUNT = String.raw`([\d *^]+)`;

/** Limits that are put in words, and the same in English. */
const LIMITS: [string, string][] = [
  [`^[^a-z]*链表的?长度[^a-z]*?${RANGE}[^a-z\\d]*$`, "The number of nodes is in the range $1"],
  [
    `^([\\w.[\\]]+) ?(?:是一个)?(?:在|介于) ?([\\d,^-]+) ?[到和与至] ?([\\d,^]+)\\D*$`,
    "$2 <= $1 <= $3",
  ],
  [
    `^[^a-z]*[节结]点[^a-z,]*?(数|个数|数量|数目)[^a-z]*?${RANGE}[^a-z\\d]*$`,
    "The number of nodes is in the range $2",
  ],
  [`^[^a-z]*[节结]点[^a-z]*?数[目量]?[为是] ?([a-z]+)[ 。]*$`, "The number of nodes is $1"],
  [`^\\D*(?:最多|至多|不超过)\\D*?${AMOUNT}次(?!.*\\d).*$`, "At most $1 calls"],
  [
    `^([\\w.[\\]]+) ?(?:只能)?[为是] ?((?:'.'|-?\\d+)(?: ?[、或,] ?(?:'.'|-?\\d+))+)[ 。]*$`,
    "$1 is $2",
  ],
  [
    `^([\\w.[\\] 和、]+?) ?(?:[都均仅只]+|[都均仅只]*(?=由))(?:由|包含|含有?) ?小写(?:的?英[文语])?字母(?:组成|构成)?[ 。]*$`,
    "$1 consists of lowercase letters",
  ],
];

/** A constraint in English, if it is one of the usual limits. */
export function limitInEnglish(constraint: string): string {
  const [from, to] = LIMITS.find(([from]) => new RegExp(from, "u").test(constraint)) ?? [];
  if (!from || !HAN.test(constraint)) return constraint;
  return constraint.replace(new RegExp(from, "u"), to!).replace(/ ?[、和] ?/g, ", ")
    .replace(/ ?或 ?/g, " or ").replace(/ +/g, " ");
}

/** Enough to tell nodes from arrays, and to refuse what cannot be judged. */
const GLOSSARY = Object.entries({
  "判题标准|自定义评测|自定义判[题断]": "custom judge",
  "双向链表|循环链表": "doubly linked list",
  "下一个右侧": "next right",
  "无法访问|(不能|无法)直接访问|接口|交互式|辅助函数": "interface",
  "线程": "multiple threads",
  "嵌套的整[型数]列表": "NestedInteger",
  "四叉树": "quad-tree",
  "随机指针": "random pointer",
  "随机": "random",
  "深拷贝|深度复制": "deep copy",
  "链表": "linked list",
  "[Nn] ?叉树": "n-ary tree",
  "二叉(搜索)?树": "binary tree",
  "反序列化": "deserialize",
  "序列化": "serialize",
  "编码|加密": "encode",
  "解码|解密": "decode",
  "(任意|任何) ?的?顺序|不考虑.{0,8}顺序": "answer in any order",
  "返回 ?(其中)? ?(任意|任何|任一)": "return any",
  "原地|就地|同时更新": "in-place",
  "不(要|需要|用)返回": "do not return anything",
  "返回|找[出到]": "return",
  "根[节结]点": "the root",
  "头[节结]点": "the head",
  "目标[节结]点": "target node",
  "数组|列表": "array",
  "遍历": "traversal",
  "距离": "distance",
  "组合|子集|三元组|异位词": "groups",
  "图": "graph",
  "环": "cycle",
  "。": ".",
});

/** The terms that the glossary has in English, and the other Chinese words left out. */
export function glossed(prose: string): string {
  return GLOSSARY.reduce(
    (text, [from, to]) => text.replace(new RegExp(from, "g"), ` ${to} `),
    prose,
  )
    .replace(/[\p{Script=Han}\s]+/gu, " ");
}
